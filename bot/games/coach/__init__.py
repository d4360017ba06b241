"""The coach: what a player could have seen in a finished round."""

"""The services behind /rack, /invent, /define and /boggle solve."""

"""The host's settings, from the environment or a .env file in the current folder."""

from contextlib import suppress
from os.path import expanduser
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.storage.copies import default_folder
from core.errors import Refusal

_Home = BeforeValidator(lambda path: expanduser(path))  # noqa: PTH111 - pathlib raises on ~typo
_Listed = BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)
_LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR"]


def _page_address(typed: str) -> str:
    """It ends in a slash, since the page names its files from there."""
    with suppress(ValidationError):
        url = HttpUrl(typed)
        if url.query is None and url.fragment is None and url.username is None:
            return f"{str(url).rstrip('/')}/"
    raise Refusal("TUMBLEWORD_WEB_URL must be a plain address, such as https://words.example.com.")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TUMBLEWORD_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, _Home] = Field(
        default_factory=lambda: default_folder() / "tumbleword.sqlite3"
    )
    packs: Annotated[Path, _Home] | None = None
    wordnet: Annotated[Path, _Home] | None = None
    log_level: Annotated[_LogLevel, BeforeValidator(str.upper)] = "INFO"
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, _Listed] = None
    web_url: Annotated[str, AfterValidator(_page_address)] | None = None
    web_host: str = "127.0.0.1"
    web_port: int = Field(default=8642, ge=1, le=65535)

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if not set(self.shard_ids or ()) <= set(range(self.shard_count or 0)):
            raise Refusal("Each of TUMBLEWORD_SHARD_IDS must be below TUMBLEWORD_SHARD_COUNT.")
        return self

    @property
    def runs_every_shard(self) -> bool:
        """If not, other machines have databases of their own."""
        return not self.shard_ids or len(set(self.shard_ids)) == self.shard_count


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise Refusal("The .env file is not UTF-8 text: save it again as UTF-8.") from None
    except OSError as error:
        raise Refusal(f"Cannot read the .env file in this folder: {error.strerror}.") from None
    except ValidationError as error:
        # Not str(error), which would repeat the input, and the token with it.
        fault = error.errors()[0]
        raise Refusal(f"TUMBLEWORD_{str(fault['loc'][0]).upper()}: {fault['msg']}.") from None

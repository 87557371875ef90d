"""Writes the page's TypeScript types from the Python ones. `make client` runs this, and CI fails if they were stale."""

import json
import subprocess
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict, is_typeddict

WEB = Path(__file__).parents[1] / "web"

# A folder of web/src gets a generated.ts with every TypedDict, model and named alias of its modules.
SOURCES = {
    "map": ["kilowatt.drawing.shapes"],
    "api": [
        "kilowatt.server.shapes",
        "kilowatt.server.players.shapes",
        "kilowatt.server.clubs.shapes",
        "kilowatt.server.ratings.shapes",
        "kilowatt.server.study.shapes",
        "kilowatt.server.editor.shapes",
        "kilowatt.server.web.offers",
        "kilowatt.server.web.feeds",
        "page_routes",
    ],
    "powergrid": ["kilowatt.powergrid.shapes"],
    "futureenergy": ["kilowatt.futureenergy.shapes"],
}


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # a title would become a type of its own

    def list_schema(self, schema: Any) -> dict[str, Any]:
        """A least length would make a tuple of it."""
        return {key: value for key, value in super().list_schema(schema).items() if key != "minItems"}

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        """The converter reads the draft of JSON Schema in which `prefixItems` was called `items`."""
        return {key.replace("prefixItems", "items"): value for key, value in super().tuple_schema(schema).items()}


def shapes_in(module: str) -> dict[str, Any]:
    def is_shape(value: Any) -> bool:
        is_model = isinstance(value, type) and issubclass(value, BaseModel)
        return (is_model or is_typeddict(value) or isinstance(value, TypeAliasType)) and value.__module__ == module

    return {name: value for name, value in vars(import_module(module)).items() if is_shape(value)}


def schema_of(modules: list[str]) -> dict[str, Any]:
    shapes = TypedDict("Shapes", {name: shape for module in modules for name, shape in shapes_in(module).items()})
    shapes.__pydantic_config__ = ConfigDict(use_attribute_docstrings=True)
    return TypeAdapter(shapes).json_schema(schema_generator=ForTypeScript)


def main() -> None:
    for folder, modules in SOURCES.items():
        banner = f"// Generated from {', '.join(modules)} by `make client`. Do not edit."
        command = [
            "npx",
            "--no-install",
            "json2ts",
            "--no-additionalProperties",
            "--maxItems=-1",
            "--bannerComment",
            banner,
        ]
        schema = json.dumps(schema_of(modules))
        made = subprocess.run(command, cwd=WEB, input=schema, stdout=subprocess.PIPE, encoding="utf-8", check=True)
        (WEB / "src" / folder / "generated.ts").write_text(made.stdout, "utf-8")


if __name__ == "__main__":
    main()

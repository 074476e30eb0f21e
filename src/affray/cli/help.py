"""The layout of `--help`: plain text, with grouped commands and examples, and no Python types."""

import inspect
from itertools import groupby
from typing import Any

from typer.core import TyperCommand, TyperGroup

# Typer's context, formatter and parameter classes are private, and move between its versions.
Context = Any
Formatter = Any
Parameter = Any

_EXAMPLES_SEPARATOR = "\n\nExamples:\n"


class Command(TyperCommand):
    """A command whose docstring ends with an `Examples:` section."""

    def collect_usage_pieces(self, ctx: Context) -> list[str]:
        arguments = [item for item in self.params if item.param_type_name == "argument"]
        return ["[OPTIONS]", *map(_format_parameter_name, arguments)]

    def format_help(self, ctx: Context, formatter: Formatter) -> None:
        _write_help(self, ctx, formatter)


class CommandGroup(TyperGroup):
    """The root command, which lists its commands under their `rich_help_panel` headings."""

    def format_help(self, ctx: Context, formatter: Formatter) -> None:
        _write_help(self, ctx, formatter)
        formatter.write_paragraph()
        formatter.write_text("Run `affray COMMAND --help` for a command's options and examples.")


def _write_help(command: Command | CommandGroup, context: Context, formatter: Formatter) -> None:
    description, _, examples = inspect.cleandoc(command.help or "").partition(_EXAMPLES_SEPARATOR)
    command.format_usage(context, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(description)
    sections = _build_command_sections(command) if isinstance(command, CommandGroup) else {}
    for parameter in command.get_params(context):
        rows = sections.setdefault(f"{parameter.param_type_name.capitalize()}s", [])
        rows.append((_format_parameter_name(parameter), _format_parameter_help(parameter)))
    for heading, rows in sections.items():
        with formatter.section(heading):
            formatter.write_dl(rows)
    with formatter.section("Examples"):
        # They are not wrapped, so that they can be copied.
        formatter.write("".join(f"  {line.strip()}\n" for line in examples.splitlines()))


def _build_command_sections(group: CommandGroup) -> dict[str, list[tuple[str, str]]]:
    commands: dict[str, Any] = dict(group.commands)
    name_width = max(map(len, commands))
    return {
        heading: [(name.ljust(name_width), commands[name].help.splitlines()[0]) for name in names]
        for heading, names in groupby(commands, lambda name: commands[name].rich_help_panel)
    }


def _format_parameter_name(parameter: Parameter) -> str:
    if parameter.param_type_name == "argument":
        name = f"{parameter.metavar}{'...' if parameter.nargs == -1 else ''}"
        return name if parameter.required else f"[{name}]"
    name = ", ".join(sorted(parameter.opts, key=len))
    return name if parameter.is_flag else f"{name} {parameter.metavar}"


def _format_parameter_help(parameter: Parameter) -> str:
    if parameter.required and parameter.param_type_name == "option":
        return f"{parameter.help} Required."
    default = parameter.default
    if isinstance(parameter.show_default, str):
        default = parameter.show_default
    if default is None or default is False:
        return str(parameter.help)
    return f"{parameter.help} Default: {default}."

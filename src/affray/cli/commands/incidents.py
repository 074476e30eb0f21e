"""`affray incidents`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from affray.cli import options
from affray.cli.console import print_message
from affray.utils.formatting import escape_control_characters

if TYPE_CHECKING:
    from affray.service.storage.database import Database

_INCIDENT_FORMAT = "{id}  {started_at}  {score:.2f}  {keep_label:4}  {camera}"
_CANDIDATE_FORMAT = "{id}  {started_at}  {score:.2f}  detector {detector_score:.2f}  {camera}"


def incidents(
    data_path: options.DataDirectoryPath = "affray-data",
    keep: Annotated[
        list[str] | None,
        Option(metavar="ID", help="Protect this incident from deletion. Repeat it for more."),
    ] = None,
    release: Annotated[
        list[str] | None,
        Option(
            metavar="ID",
            help="Undo --keep for this incident. Retention still never deletes a confirmed fight.",
        ),
    ] = None,
    rejected: Annotated[
        bool, Option("--rejected", help="List the candidates that the verifier rejected.")
    ] = False,
    limit: Annotated[
        int, Option(metavar="N", min=1, max=10**6, help="List at most this many, newest first.")
    ] = 50,
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each incident.")
    ] = False,
) -> None:
    """List stored incidents, or protect them from deletion.

    It is safe to run while `affray watch` is running.

    Examples:
      affray incidents affray-data --limit 10
      affray incidents affray-data --keep ID
    """
    from affray.service.storage.data_directory import DataDirectory
    from affray.service.storage.database import open_database

    keep_by_id = dict.fromkeys(keep or [], True) | dict.fromkeys(release or [], False)
    with open_database(DataDirectory(Path(data_path))) as database:
        if keep_by_id:
            _update_keep_flags(database, keep_by_id)
        else:
            _print_incidents(database, limit, rejected=rejected, as_json=as_json)


def _update_keep_flags(database: "Database", keep_by_id: dict[str, bool]) -> None:
    from affray.service.storage.audit import record_command
    from affray.service.storage.incidents import update_incident

    with database.begin_write() as session:
        for incident_id, keep in keep_by_id.items():
            update_incident(session, incident_id, keep=keep)
            record_command(session, "changed", incident_id, keep=keep)
    for incident_id, keep in keep_by_id.items():
        print_message(f"{'Keeping' if keep else 'Released'} {incident_id}")


def _print_incidents(database: "Database", limit: int, *, rejected: bool, as_json: bool) -> None:
    from affray.service.storage import rejected_candidates
    from affray.service.storage.incidents import list_incidents, serialize_row

    list_rows = rejected_candidates.list_newest if rejected else list_incidents
    line_format = _CANDIDATE_FORMAT if rejected else _INCIDENT_FORMAT
    with database.begin_read() as session:
        rows = [serialize_row(row) for row in list_rows(session, limit)]
    for row in rows:
        line = line_format.format(**row, keep_label="kept" if row.get("keep") else "")
        print(json.dumps(row) if as_json else escape_control_characters(line))
    if not rows:
        print_message(f"There are no {'rejected candidates' if rejected else 'incidents'}.")

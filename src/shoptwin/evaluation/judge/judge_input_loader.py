"""What `judge` and `calibrate` are given: a run, or a file of logs."""

from dataclasses import dataclass
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.evaluation.judge.chat_log_reader import read_chat_logs
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge, cases_from_run
from shoptwin.rubrics import Rubric
from shoptwin.runs.run_records import RunSettings, StoredRun


@dataclass(frozen=True)
class JudgeInput:
    """The cases of a run or of a file of logs, and the counts that are reported beside their score."""

    path: Path
    cases: list[TranscriptToJudge]
    """All the cases, also those that are set apart."""
    settings: RunSettings | None = None
    """The run's settings. None for logs."""
    left_out: int = 0
    """The number of episodes that a fault of ours or of the provider ended."""
    not_played: int = 0
    stand_ins: int = 0
    """The number of the assistant's replies in which a rule stood in for its model."""

    @property
    def judgeable(self) -> list[TranscriptToJudge]:
        """The cases that are not set apart."""
        return [case for case in self.cases if not case.set_apart]

    def output_path(self, name: str) -> Path:
        """The path of an output: in the run, or next to the logs."""
        if self.settings:
            return self.path / name
        return self.path.with_name(f"{self.path.stem}.{name}")


def read_judge_input(path: Path, rubric: Rubric, encoding: str | None = None) -> JudgeInput:
    """Read a run's folder or a file of logs. Raises `InputError` if it has nothing that the rubric is for."""
    if path.is_dir():
        run = StoredRun.open(path)
        source = JudgeInput(
            path,
            cases_from_run(run, rubric.node),
            run.settings,
            left_out=len(run.errors),
            not_played=run.not_played,
            stand_ins=sum(episode.stand_ins for episode in run.episodes),
        )
    elif rubric.node:
        # A log has no calls of nodes.
        source = JudgeInput(path, [])
    else:
        source = JudgeInput(path, read_chat_logs(path, encoding))
    if not source.cases and not source.left_out:
        missing = f"call of the node {rubric.node}" if rubric.node else "finished episode"
        raise InputError(f"{path} has no {missing}")
    return source

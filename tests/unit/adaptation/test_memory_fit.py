import torch

from affray.adaptation.memory_fit import VerdictSample, compute_window_scores, fit_memory
from affray.training.embeddings import WindowEmbeddings


def build_random_windows(logits):
    embeddings = torch.randn(len(logits), 1, 64).expand(-1, 5, -1)
    return WindowEmbeddings(torch.zeros_like(logits), logits, embeddings)


def build_sample(logit, is_fight):
    windows = build_random_windows(torch.tensor([logit]))
    return VerdictSample(windows, torch.tensor([True]), is_fight, threshold=0.5, group="a")


def test_fit_memory_corrects_errors_and_preserves_replay_scores():
    torch.manual_seed(0)
    replay_set = build_random_windows(torch.randn(200))
    false_alarm, missed_fight = build_sample(1.0, False), build_sample(-1.0, True)
    memory = fit_memory([false_alarm, missed_fight], replay_set)
    assert (false_alarm.is_detected(), false_alarm.is_detected(memory)) == (True, False)
    assert (missed_fight.is_detected(), missed_fight.is_detected(memory)) == (False, True)
    expected = compute_window_scores(replay_set, None)
    assert torch.allclose(compute_window_scores(replay_set, memory), expected, atol=0.01)

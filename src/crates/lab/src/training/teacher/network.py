"""The teacher's network, as a server on standard input and output.

`link.rs` starts it and describes the messages. It uses a GPU where there is one.
"""

import os
import queue
import struct
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

CHANNELS = 128
BLOCKS = 6
INPUTS = 16
CONTEXTS = 4
POOLED = 64

JUDGE, LEARN = 0, 1
HEADER = struct.Struct("<IIIIf")
MOVES = 32
LOGIT_ONE = 256

BATCH = 1024
MUON_RATE = 0.008
ADAM_RATE = 0.002
MATRIX_DECAY = 0.05
WARM_UP_STEPS = 100
# The network that judges is an average over about this many steps.
AVERAGED_STEPS = 100
# Training draws on this many of a size's latest positions, and this share of all the others.
LEAST_WINDOW, WINDOW_GROWTH, MOST_WINDOW = 100_000, 0.3, 2_000_000
VALUE_SHARE, FUTURE_SHARE = 3.0, 0.04
LOG_STEPS = 1000

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"


def convolve(
    planes: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None = None
) -> Tensor:
    """A convolution, plus `skip`, rectified. The weight has its input channels last."""
    weight = weight.permute(0, 3, 1, 2)
    one, padding = [1, 1], [weight.shape[-1] // 2] * 2
    if planes.dtype != torch.float16:
        total = functional.conv2d(planes, weight, bias, padding=padding)
        return (total if skip is None else total + skip).relu_()
    # One kernel for all three steps, which has no gradient.
    if skip is None:
        return torch.cudnn_convolution_relu(planes, weight, bias, one, padding, one, 1)
    return torch.cudnn_convolution_add_relu(
        planes, weight, skip, 1, bias, one, padding, one, 1
    )


class Network(nn.Module):
    """Residual blocks, which hear of the whole board halfway."""

    bits: Tensor
    contexts: Tensor

    def __init__(self) -> None:
        super().__init__()
        bits = torch.arange(256)[:, None] >> torch.arange(INPUTS) & 1
        self.register_buffer("bits", bits.float())
        self.register_buffer("contexts", torch.eye(INPUTS)[8 : 8 + CONTEXTS].clone())
        self.stem = nn.Parameter(torch.randn(CHANNELS, 5, 5, INPUTS) * 0.1)
        trunk = torch.randn(2 * BLOCKS, CHANNELS, 3, 3, CHANNELS)
        # Each block begins by changing nothing, so no normalisation is needed.
        trunk[1::2] = 0
        self.trunk = nn.Parameter(trunk * (2 / 9 / CHANNELS) ** 0.5)
        self.biases = nn.Parameter(torch.zeros(2 * BLOCKS + 1, CHANNELS))
        self.overview = nn.Linear(CHANNELS, CHANNELS)
        self.points = nn.Linear(CHANNELS, 8)
        self.pooled = nn.Linear(CHANNELS, POOLED)
        self.value = nn.Sequential(nn.Linear(POOLED, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, contexts: Tensor, marks: Tensor) -> tuple[Tensor, Tensor]:
        """The value's logit, and for each point those of the policy and the future."""
        inputs = self.bits[marks.int()] + self.contexts[contexts.int()][:, None, None]
        weights, biases = self.trunk.unbind(), self.biases.unbind()
        planes = convolve(inputs.permute(0, 3, 1, 2), self.stem, biases[-1])
        for layer in range(0, 2 * BLOCKS, 2):
            if layer == BLOCKS:
                planes = planes + self.overview(planes.mean((2, 3)))[:, :, None, None]
            inner = convolve(planes, weights[layer], biases[layer])
            planes = convolve(inner, weights[layer + 1], biases[layer + 1], planes)
        points = planes.permute(0, 2, 3, 1).flatten(1, 2)
        value = self.value(4 * self.pooled(points).relu_().mean(1))
        return value[:, 0].float(), self.points(points).float()


def log_policy(points: Tensor, marks: Tensor) -> Tensor:
    """Over the candidates, whose marks have the highest bit."""
    return points[..., 0].masked_fill(marks.flatten(1) < 128, -1e4).log_softmax(1)


def orthogonalised(matrices: Tensor) -> Tensor:
    """Newton-Schulz iteration with Keller Jordan's coefficients."""
    rows: Tensor = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    rows = rows.bfloat16() if ON_GPU else rows
    for _ in range(5):
        gram = rows @ rows.mT
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        rows = torch.baddbmm(rows, factor, rows, beta=3.4445)
    return rows


class Replay:
    """The latest positions of one size."""

    def __init__(self, width: int) -> None:
        self.rows = torch.empty(MOST_WINDOW, width, dtype=torch.uint8, device=DEVICE)
        self.count = 0
        self.owed = 0

    def add(self, rows: Tensor) -> None:
        places = torch.arange(self.count, self.count + len(rows), device=DEVICE)
        self.rows[places % MOST_WINDOW] = rows
        self.count += len(rows)

    def draw(self) -> Tensor:
        grown = int(LEAST_WINDOW + WINDOW_GROWTH * self.count)
        first = self.count - min(self.count, grown, MOST_WINDOW)
        places = torch.randint(first, self.count, (BATCH,), device=DEVICE)
        return self.rows[places % MOST_WINDOW]


class Teacher:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.learner = Network().to(DEVICE)
        if path.exists():
            self.learner.load_state_dict(torch.load(path, map_location=DEVICE))
        self.average, self.judge = Network().to(DEVICE), Network().to(DEVICE)
        for copy in self.average, self.judge:
            copy.load_state_dict(self.learner.state_dict())
            copy.requires_grad_(False)
        if ON_GPU:
            self.judge.half()
        rest = [it for it in self.learner.parameters() if it is not self.learner.trunk]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), fused=True)
        self.momentum = torch.zeros_like(self.learner.trunk)
        self.replays: dict[int, Replay] = {}
        self.steps = 0
        self.losses = torch.zeros(3, device=DEVICE)

    @torch.no_grad()
    def opinions(self, size: int, rows: Tensor) -> Tensor:
        # Every new shape of batch costs a search for the best kernels.
        padded = functional.pad(rows, (0, 0, 0, -len(rows) % 512 if ON_GPU else 0))
        marks = padded[:, 1:].reshape(-1, size, size)
        value, points = self.judge(padded[:, 0], marks)
        logits, moves = log_policy(points, marks).topk(MOVES)
        numbers = [value[:, None] * LOGIT_ONE, moves.float(), logits * LOGIT_ONE]
        return torch.cat(numbers, 1)[: len(rows)].round().clamp(-32767, 32767).short()

    def learn(self, size: int, rows: Tensor, draws: int, pace: float) -> None:
        if size not in self.replays:
            self.replays[size] = Replay(rows.shape[1])
        replay = self.replays[size]
        replay.add(rows)
        # The first positions would be learnt by heart.
        replay.owed += draws * min(replay.count, LEAST_WINDOW) // LEAST_WINDOW
        while replay.owed >= BATCH:
            replay.owed -= BATCH
            self.step(self.losses_of(size, replay.draw()), pace)

    def losses_of(self, size: int, rows: Tensor) -> Tensor:
        planes = rows[:, 1:-2].reshape(-1, 3, size, size)
        planes = planes.rot90(self.steps % 4, (2, 3))
        planes = planes.mT if self.steps % 8 < 4 else planes
        marks, roots, future = planes.contiguous().unbind(1)
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=ON_GPU):
            value, points = self.learner(rows[:, 0], marks)
        chance = (rows[:, -2].float() + 256 * rows[:, -1].float()) / 65535
        shares = functional.normalize(roots.flatten(1).float().square(), p=1)
        ply = future.flatten(1)
        coming = torch.stack([ply == 2, ply % 2 == 1, (ply % 2 == 0) & (ply > 0)], 2)
        entropy = functional.binary_cross_entropy_with_logits
        return torch.stack(
            [
                entropy(value, chance),
                -(shares * log_policy(points, marks)).sum() / BATCH,
                entropy(points[..., 1:4] - 4, coming.float(), reduction="sum") / BATCH,
            ]
        )

    def step(self, losses: Tensor, pace: float) -> None:
        """Muon for the trunk, and AdamW for the rest."""
        self.learner.zero_grad()
        torch.autograd.backward(
            VALUE_SHARE * losses[0] + losses[1] + FUTURE_SHARE * losses[2]
        )
        self.steps += 1
        pace *= min(1, self.steps / WARM_UP_STEPS)
        nn.utils.clip_grad_norm_(self.learner.parameters(), 10)
        self.adam.param_groups[0]["lr"] = ADAM_RATE * pace
        self.adam.step()
        with torch.no_grad():
            trunk = self.learner.trunk
            assert trunk.grad is not None
            self.momentum.lerp_(trunk.grad, 0.1)
            direction = orthogonalised(trunk.grad.lerp(self.momentum, 0.9).flatten(2))
            trunk.mul_(1 - MUON_RATE * pace * MATRIX_DECAY)
            trunk.sub_(direction.view_as(trunk), alpha=MUON_RATE * pace)
            learnt, average, judge = (
                [parameter.data for parameter in network.parameters()]
                for network in (self.learner, self.average, self.judge)
            )
            torch._foreach_lerp_(average, learnt, 1 / AVERAGED_STEPS)
            torch._foreach_copy_(judge, average)
            self.losses += losses
        if self.steps % LOG_STEPS == 0:
            value, policy, future = (self.losses / LOG_STEPS).tolist()
            log = f"value {value:.4f}, policy {policy:.3f}, future {future:.1f}"
            print(f"step {self.steps}: {log}", file=sys.stderr)
            self.losses.zero_()
            self.save()

    def save(self) -> None:
        """Through a second name, so that an interrupted run leaves no half of a file."""
        if not self.average.trunk.isfinite().all():
            raise ArithmeticError("training has diverged")
        partial = self.path.with_suffix(".partial")
        torch.save(self.average.state_dict(), partial)
        partial.replace(self.path)


@dataclass
class Request:
    kind: int
    size: int
    draws: int
    pace: float
    rows: Tensor


def requests() -> Iterator[Request]:
    """Reads ahead on a thread, so that the GPU need not wait for the pipe."""
    waiting: queue.Queue[Request | None] = queue.Queue(4)

    def read() -> None:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while len(header := pipe.read(HEADER.size)) == HEADER.size:
                kind, size, count, draws, pace = HEADER.unpack(header)
                width = 1 + size * size if kind == JUDGE else 3 + 3 * size * size
                rows = torch.empty(count, width, dtype=torch.uint8, pin_memory=ON_GPU)
                pipe.readinto(rows.numpy().data)
                waiting.put(Request(kind, size, draws, pace, rows))
        waiting.put(None)

    threading.Thread(target=read, daemon=True).start()
    return iter(waiting.get, None)


def answer(replies: queue.Queue[tuple[Tensor, torch.Event | None]]) -> None:
    while True:
        reply, copied = replies.get()
        if copied:
            copied.synchronize()
        unsent = reply.numpy().data.cast("B")
        while unsent:
            unsent = unsent[os.write(sys.stdout.fileno(), unsent) :]


def main() -> None:
    torch.backends.cudnn.benchmark = True
    teacher = Teacher(Path(sys.argv[1]))
    replies: queue.Queue[tuple[Tensor, torch.Event | None]] = queue.Queue()
    threading.Thread(target=answer, args=[replies], daemon=True).start()
    for request in requests():
        rows = request.rows.to(DEVICE, non_blocking=True)
        if request.kind == LEARN:
            teacher.learn(request.size, rows, request.draws, request.pace)
            continue
        reply = teacher.opinions(request.size, rows).to("cpu", non_blocking=True)
        stream = torch.accelerator.current_stream() if ON_GPU else None
        replies.put((reply, stream.record_event() if stream else None))
    if teacher.steps:
        teacher.save()


if __name__ == "__main__":
    main()

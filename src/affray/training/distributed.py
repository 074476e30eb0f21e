"""Data-parallel training on one host, with no socket that another host can reach."""

import os
import socket
from pathlib import Path

import torch.distributed
from lightning.pytorch.strategies import DDPStrategy


class LoopbackDDPStrategy(DDPStrategy):
    """PyTorch's TCP rendezvous listens on every interface, so this uses a file store.

    Processes are spawned, because Lightning's other launcher runs the whole command in each.
    """

    def __init__(self, rendezvous_path: Path) -> None:
        super().__init__(start_method="spawn")
        self._rendezvous_path = rendezvous_path.absolute()
        self._rendezvous_path.unlink(missing_ok=True)  # A killed run leaves it behind.

    def setup_distributed(self) -> None:
        interface = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
        os.environ["GLOO_SOCKET_IFNAME"] = os.environ["NCCL_SOCKET_IFNAME"] = interface
        self.set_world_ranks()
        store = torch.distributed.FileStore(  # type: ignore[attr-defined]
            str(self._rendezvous_path), self.world_size
        )
        torch.distributed.init_process_group(
            self._get_process_group_backend(),
            store=store,
            rank=self.global_rank,
            world_size=self.world_size,
        )
        super().setup_distributed()

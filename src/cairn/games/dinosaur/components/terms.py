"""The terms that rules and views share."""

from typing import Literal, TypeAlias

ToolName: TypeAlias = Literal["hammer", "chisel"]
SquareKind: TypeAlias = Literal["hammer", "chisel", "glass"]
Phase: TypeAlias = Literal["roll", "excavate", "explore", "reroll", "over"]
Ending: TypeAlias = Literal["toppled", "renounced", "rock bare", "round limit", "resignation"]
Heading: TypeAlias = Literal["left", "right", "back", "front"]
Strength: TypeAlias = Literal["gentle", "firm", "hard"]
StrikeResult: TypeAlias = Literal[
    "toppled", "tim hit", "landslide", "bone", "no bone", "nothing", "miss"
]

"""A FastMCP server on stdio whose tool takes nested Pydantic models, and answers with what it was given."""

from enum import StrEnum
from typing import Annotated

from fastmcp import FastMCP
from pydantic import BaseModel, Field

# FastMCP would otherwise put each definition in the place of its `$ref`. The official SDK does not.
server = FastMCP("orders", dereference_schemas=False)


class Speed(StrEnum):
    SLOW = "slow"
    FAST = "fast"


class Address(BaseModel):
    city: str
    country: str = "NO"


class Line(BaseModel):
    product: str
    count: Annotated[int, Field(gt=0)] = 1
    parts: list["Line"] = []


class Order(BaseModel):
    id: int
    speed: Speed = Field(description="How soon it ships.")
    ship_to: Address
    bill_to: Address | None = None
    lines: list[Line]
    note: str | None


@server.tool
def place(order: Order) -> str:
    """Places an order."""
    return order.model_dump_json(exclude_unset=True)


server.run(show_banner=False, log_level="error")

"""Plain steps as a LangGraph graph. A step works on a shared object, may send updates, and names the next."""

from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypedDict

from agent.models import stopping

Step = Callable[[Any, Callable[[Any], None]], str | None]


class _Flow(TypedDict):
    work: Any
    then: str | None


def compiled(nodes: Mapping[str, tuple[Step, tuple[str, ...]]]) -> Any:
    """Each step comes with those that it may name. The first is where the graph starts."""
    from langgraph.config import get_stream_writer
    from langgraph.graph import END, START, StateGraph

    def node(step: Step) -> Any:
        return lambda flow: {"then": step(flow["work"], get_stream_writer())}

    builder = StateGraph(_Flow)
    for name, (step, targets) in nodes.items():
        builder.add_node(name, node(step))
        builder.add_conditional_edges(name, lambda flow: flow["then"] or END, [*targets, END])
    builder.add_edge(START, next(iter(nodes)))
    return builder.compile()


def updates(graph: Any, work: Any, *, limit: int, stop: stopping.Stop | None = None) -> Generator[Any]:
    """What the steps send, as they send it, for at most `limit` steps. Closing this, or Ctrl-C, sets `stop`."""
    from langsmith import tracing_context

    stop = stop or stopping.current()
    flow = graph.stream({"work": work, "then": None}, {"recursion_limit": limit}, stream_mode="custom")

    def advance() -> Any:
        stopping.CURRENT.set(stop)
        # Tracing would send the game to a third party if another project had switched it on.
        with tracing_context(enabled=False):
            return next(flow, None)

    # LangGraph answers Ctrl-C by waiting for the step under way, so it is kept off the caller's thread.
    with closing(flow), ThreadPoolExecutor(1) as pool:
        try:
            while (update := pool.submit(advance).result()) is not None:
                yield update
        except GeneratorExit, KeyboardInterrupt:
            stop.set()
            raise

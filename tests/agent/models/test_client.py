import json
import math

import pytest

from agent.models import picking, schemas
from agent.models.dialect import Dialect
from agent.models.types import BadReply, ModelError, Tool, Usage
from tests.scripted import Reply, Scripted, calls, data, drop, error, hang, text

ASK = [{"role": "user", "content": "I pick the lock."}]
TARGET = schemas.record("target", {"type": "integer"})
TOOLS = [Tool("roll", "Calls for a roll.", TARGET), Tool("allow", "Lets it happen.", {"type": "object"})]


def call(model, usage=None, messages=ASK):
    made = model.call_tools("referee", messages, TOOLS, max_tokens=50, usage=usage or Usage())
    return [(each.name, each.arguments) for each in made]


def narrate(model, usage=None, **options):
    return model.stream("narrator", ASK, max_tokens=50, temperature=0.7, usage=usage or Usage(), **options)


def test_native_calls_come_back_in_order_and_unrepaired():
    usage = Usage()
    with Scripted(calls(("roll", {"target": 9}), ("fly", '{"target": 9')), text("I would rather chat.")) as s:
        assert call(s.model(), usage) == [("roll", '{"target": 9}'), ("fly", '{"target": 9')]
        assert call(s.model()) == []
    assert [tool["function"]["name"] for tool in s.requests[0]["tools"]] == ["roll", "allow"]
    assert usage == Usage(calls=1, prompt_tokens=100, cached_tokens=60, completion_tokens=10)


def test_without_native_tools_a_grammar_gives_the_call():
    made = {"id": "1", "type": "function", "function": {"name": "roll", "arguments": '{"target": 99}'}}
    history = [*ASK, {"role": "assistant", "tool_calls": [made]}, {"role": "tool", "content": "Too high."}]
    with Scripted(text('{"roll":{"target":9}}'), text('{"roll":{"tar', finish="length")) as server:
        model = server.model(small=True, native_tools=False)
        assert call(model, messages=history) == [("roll", '{"target":9}')]
        assert call(model) == [("roll", '{"tar')]
    assert '"target"' in server.requests[0]["grammar"]
    assert server.requests[0]["messages"][1:] == [
        {"role": "assistant", "content": '{"roll":{"target":99}}'},
        {"role": "user", "content": "Too high."},
    ]


def test_a_server_with_neither_tools_nor_schemas_is_asked_in_words():
    refusals = error(400, "tiny does not support tools"), error(400, "response_format is not supported")
    with Scripted(*refusals, text('Sure:\n```json\n{"roll": {"target": 7}}\n```')) as server:
        model, usage = server.model(), Usage()
        assert call(model, usage) == [("roll", '{"target":7}')]
    assert not model.native_tools
    assert (usage.calls, usage.retries) == (1, 2)
    assert "Calls for a roll." in server.requests[-1]["messages"][0]["content"]


def test_rejected_parameters_are_dropped_and_remembered():
    def fussy(request):
        for name in ("max_tokens", "temperature", "chat_template_kwargs"):
            if name in request:
                return error(400, f"Unsupported parameter: '{name}'", param=name)
        if request["reasoning_effort"] == "none":
            return error(400, "'reasoning_effort' does not support 'none' with this model")
        return calls(("allow", {}))

    with Scripted(default=fussy) as server:
        model, first, second = server.model(), Usage(), Usage()
        assert call(model, first) == call(model, second) == [("allow", "{}")]
    assert (first.retries, second.retries) == (4, 0)
    assert server.requests[-1]["max_completion_tokens"] > 50


def test_openai_is_spoken_to_in_its_own_terms():
    phrased = Dialect(openai=True).phrase({"max_tokens": 50, "stop": ["\n"]})
    assert phrased == {"max_completion_tokens": 50, "reasoning_effort": "none"}


def test_json_is_strict_only_where_the_schema_and_server_allow():
    replies = data({"target": 5}), data({}), error(400, "Invalid schema for response_format"), data({})
    with Scripted(*replies, text('{"targ', finish="length")) as server:

        def ask(schema):
            return server.model().json("desk", ASK, schema, max_tokens=20, usage=Usage())

        assert [ask(TARGET), ask({**TARGET, "required": []}), ask(TARGET)] == [{"target": 5}, {}, {}]
        with pytest.raises(BadReply, match="cut short"):
            ask(TARGET)
    strict = [request["response_format"]["json_schema"]["strict"] for request in server.requests]
    assert strict[:4] == [True, False, True, False]


def test_a_remote_pick_is_one_of_the_options():
    with Scripted(data({"answer": "quick"}), data({"answer": "sly"})) as server:
        model = server.model()
        assert model.pick("referee", ASK, ["careful", "quick"], usage=Usage()) == {"careful": 0, "quick": 1}
        with pytest.raises(BadReply):
            model.pick("referee", ASK, ["careful", "quick"], usage=Usage())


def step(written, likely):
    top = [{"token": token, "logprob": math.log(p)} for token, p in likely.items()]
    return {"token": written, "logprob": math.log(likely[written]), "top_logprobs": top}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (
            [step(" care", {" care": 0.2, " Careful": 0.1, " q": 0.1, " I": 0.6})],
            {"careful": 0.75, "quick": 0.25},
        ),
        ([step(" ", {" ": 0.6, " careful": 0.1, " quick": 0.3})], {"careful": 0.25, "quick": 0.75}),
        (
            [step("1", {"1": 0.8, "9": 0.2}), step("3", {"3": 0.5, "1": 0.25, "": 0.25})],
            {"9": 0.2, "1": 0.2, "11": 0.2, "13": 0.4},
        ),
    ],
)
def test_options_are_weighed_from_their_first_tokens(steps, expected):
    assert picking.weigh(list(expected), steps) == pytest.approx(expected)
    assert picking.request(list(expected))["max_tokens"] == len(steps)


@pytest.mark.parametrize(
    ("pieces", "shown"),
    [
        (("The door ", "opens."), "The door opens."),
        (("<th", "ink>The butler did it.</thi", "nk>\n\n", "It opens."), "It opens."),
        (("<think>The butler",), ""),
        (("It opens.\nPla", "yer: I run."), "It opens."),
        (("It opens.\nPla", "ster falls.\n"), "It opens.\nPlaster falls.\n"),
    ],
)
def test_a_stream_has_no_thinking_and_ends_at_a_stop(pieces, shown):
    with Scripted(text(*pieces)) as server:
        assert "".join(narrate(server.model(), stop=["\nPlayer:"])) == shown


def test_only_the_local_server_is_given_a_prefill():
    with Scripted(text(" slip."), text("You slip.")) as server:
        for small in (True, False):
            assert "".join(narrate(server.model(small=small), prefill="You")) == "You slip."
    assert [request["messages"][-1]["role"] for request in server.requests] == ["assistant", "user"]


def test_closing_a_stream_hangs_up_and_counts_what_came():
    usage = Usage()
    with Scripted(Reply(("One", " two"), then="ping")) as server:
        stream = narrate(server.model(), usage)
        assert next(stream) == "One"
        stream.close()
        assert server.hung_up.wait(10)
    assert (usage.calls, usage.completion_tokens) == (1, 1)
    assert usage.prompt_tokens > 0


FAULTS = [
    (hang(), "took too long", 1),
    (drop(), "dropped the connection", 1),
    (error(401, "Incorrect API key provided: scripted-key"), "did not accept the API key", 1),
    (error(400, "Bad header scripted-key. See the docs."), r"rejected the request \(Bad header \[key\]\)", 1),
    (error(404), "no model called scripted", 1),
    (error(429, type="insufficient_quota"), "out of credit", 1),
    (error(429, code="rate_limit_exceeded"), "too many requests", 3),
    (error(500), "HTTP 500", 3),
    (error(400, "max_tokens is past the maximum context length"), "prompt too long", 1),
    (Reply(message={"refusal": "No."}), "declined", 1),
    (text(finish="content_filter"), "declined", 1),
    (Reply(body="<html>Welcome</html>"), "did not answer as a model server", 1),
]


@pytest.mark.parametrize("ask", [call, lambda model: list(narrate(model))], ids=["call", "stream"])
@pytest.mark.parametrize(("fault", "said", "tries"), FAULTS, ids=[said for _, said, _ in FAULTS])
def test_a_fault_is_one_sentence_and_the_next_request_works(ask, fault, said, tries):
    with Scripted(default=fault) as server:
        model = server.model(patience=0.5 if fault.then == "hang" else None)
        with pytest.raises(ModelError, match=said) as caught:
            ask(model)
        assert len(server.requests) == tries
        server.queue(calls(("allow", {})))
        assert call(server.model() if fault.then == "hang" else model) == [("allow", "{}")]
    assert "scripted-key" not in str(caught.value)
    assert ". " not in str(caught.value)


@pytest.mark.parametrize(
    ("fault", "said"),
    [(drop("It"), "dropped"), (hang("It"), "too long"), (Reply(("It",), then="ping"), "too long")],
)
def test_a_stream_that_breaks_off_is_not_taken_as_finished(fault, said):
    with Scripted(fault) as server:
        stream = narrate(server.model(patience=0.8))
        assert next(stream) == "It"
        with pytest.raises(ModelError, match=said):
            next(stream)


def test_a_passing_fault_is_retried():
    usage = Usage()
    with Scripted(error(429, code="slow_down"), error(503), calls(("allow", {}))) as server:
        assert call(server.model(), usage) == [("allow", "{}")]
    assert (usage.calls, usage.retries) == (1, 2)


def test_a_refused_connection_is_named():
    with Scripted() as server:
        model = server.model()
    with pytest.raises(ModelError, match="could not be reached"):
        call(model)
    assert model.window == 4096


def test_loopback_is_never_proxied_and_the_environments_key_is_not_borrowed(monkeypatch):
    with Scripted() as proxy, Scripted(calls(("allow", {}))) as server:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.address)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
        assert call(server.model(api_key=None))
    assert not proxy.requests
    assert "sk-secret" not in json.dumps(server.keys)


def test_the_window_is_the_setting_else_the_servers_word():
    with Scripted(listing=[{"id": "other"}, {"id": "scripted", "max_model_len": 32768}]) as server:
        assert (server.model().window, server.model(window=2048).window) == (32768, 2048)

"""Markdown is rendered by a real parser, to see what an editor would show."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from shadels.ide.hover.cursor import hover
from shadels.ide.markup import code, code_block, placeholder, plain_text, prose, snippet_text, without_tab_stops
from tests.support import at_cursor

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TEXT = {
    "paragraph",
    "inline",
    "text",
    "code_inline",
    "softbreak",
    "hardbreak",
    "bullet_list",
    "ordered_list",
    "list_item",
}
PIECES = [*"`*_[]()<>!#-=+|~&\\:1. \n\ra", "```", "~~~", "    ", "[a](b)", "<img src=x>", "[a]: b", "http://a.b", "- "]
WRITTEN = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
SEEDED = settings(max_examples=400, derandomize=True, deadline=None)


def tokens_of(markdown):
    return [each for token in PARSER.parse(markdown) for each in (token, *(token.children or ()))]


def kinds_of(markdown):
    return {token.type.removesuffix("_open").removesuffix("_close") for token in tokens_of(markdown)}


@SEEDED
@given(WRITTEN)
def test_prose_stays_text(text):
    assert kinds_of(prose(text)) <= TEXT


@SEEDED
@given(WRITTEN)
def test_nothing_breaks_out_of_code(text):
    assert [token.type for token in tokens_of(code_block(text, "slang"))] == ["fence"]
    assert [token.type for token in tokens_of(f"a {code(text)} b")][2:-1] == ["text", "code_inline", "text"]


@pytest.mark.parametrize("address", ["https://example.com", "www.example.com", "someone@example.com"])
def test_a_bare_address_is_not_left_for_editors_to_link(address):
    assert address not in prose(address)
    assert plain_text(prose(address)) == address


def test_ordinary_comments_read_as_written():
    assert prose("Uses `a[0]` and max_depth.\n- first\n- second") == "Uses `a[0]` and max_depth.  \n- first  \n- second"


def test_a_hover_keeps_a_comment_as_text():
    comment = "![x](http://example.com/x.png) <b>[run](command:x)</b> ```"
    found = hover(*at_cursor(f"void f() {{\n/// {comment}\nint a$0;\n}}"))
    assert kinds_of(found.markdown) == {"fence", "paragraph", "inline", "text"}
    assert plain_text(found.markdown) == f"int a\n\n{comment}"


@pytest.mark.parametrize("text", ["$1", "${TM_FILENAME}", "a}b", "\\$0"])
def test_snippets_insert_text_as_it_is(text):
    assert without_tab_stops(f"{snippet_text(text)}({placeholder(1, text)}, {placeholder(2)})") == f"{text}({text}, )"

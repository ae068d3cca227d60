"""Builds statements."""

from typing import Any

from shadels.syntax import nodes as n
from shadels.syntax.parsing.build_lists import Children, append


def append_reused(c: Children) -> Any:
    return append([c[0], c[1].node])


def block(c: Children) -> n.BlockStmt:
    return n.BlockStmt(c[0], c[2], c[1])


def expression_statement(c: Children) -> n.ExpressionStmt:
    return n.ExpressionStmt(c[0].first, c[1], c[0])


def declaration_statement(c: Children) -> n.DeclStmt:
    return n.DeclStmt(c[1][0].first, c[1][-1].last, c[1])


def empty_statement(c: Children) -> n.EmptyStmt:
    return n.EmptyStmt(c[0], c[0])


def return_statement(c: Children) -> n.ReturnStmt:
    return n.ReturnStmt(c[0], c[2], c[1])


def throw_statement(c: Children) -> n.ThrowStmt:
    return n.ThrowStmt(c[0], c[2], c[1])


def jump_statement(c: Children) -> n.JumpStmt:
    return n.JumpStmt(c[0], c[2], c[0], c[1])


def case_statement(c: Children) -> n.CaseStmt:
    return n.CaseStmt(c[0], c[-1], c[1] if len(c) == 3 else None)


def do_while_statement(c: Children) -> n.DoWhileStmt:
    return n.DoWhileStmt(c[0], c[6], c[4], c[1])


def target_switch_statement(c: Children) -> n.TargetSwitchStmt:
    return n.TargetSwitchStmt(c[0], c[1].last, c[1])


def if_statement(c: Children) -> n.IfStmt:
    return n.IfStmt(c[0], c[-1].last, c[1], c[2], c[4] if len(c) == 5 else None)


def first_catch(c: Children) -> n.CatchStmt:
    return n.CatchStmt(c[0], c[6].last, c[1], c[4], c[6])


def later_catch(c: Children) -> n.CatchStmt:
    return n.CatchStmt(c[0].first, c[5].last, c[0], c[3], c[5])


def headed_statement(c: Children) -> Any:
    (cls, keyword, parts), body = c
    return cls(keyword, body.last, **parts, body=body)


def for_head(c: Children) -> Any:
    return n.ForStmt, c[0], {"initializer": c[2], "condition": c[3], "step": c[5]}


def compile_time_for_head(c: Children) -> Any:
    counter = n.VarDecl(c[3], c[3], c[3], None, n.Opaque(c[5].first, c[5].last), [], modifiers=())
    return n.ForStmt, c[0], {"initializer": n.DeclStmt(c[3], c[3], [counter]), "condition": None, "step": None}


def while_head(c: Children) -> Any:
    return n.WhileStmt, c[0], {"condition": c[1]}


def switch_head(c: Children) -> Any:
    return n.SwitchStmt, c[0], {"subject": c[1]}


def label_head(c: Children) -> Any:
    return n.LabelStmt, c[0], {"label": c[0]}


def defer_head(c: Children) -> Any:
    return n.DeferStmt, c[0], {}

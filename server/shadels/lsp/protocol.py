"""pygls's protocol, changed so that every request gets an answer and we keep the documents ourselves."""

import logging
from concurrent.futures import Future
from typing import Any

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInternalError,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcServerNotInitialized,
)
from pygls.protocol import LanguageServerProtocol

_log = logging.getLogger(__name__)
type Message = dict[str, Any]
# pygls's own copy of a document breaks lines where LSP does not, and splits the whole text on each edit.
_HANDLED_BY_US = (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_CLOSE)


class Protocol(LanguageServerProtocol):
    def _register_builtin_features(self) -> None:
        super()._register_builtin_features()  # type: ignore[no-untyped-call]
        for method in _HANDLED_BY_US:
            del self.fm.builtin_features[method]

    def receive(self, message: Message) -> None:
        method, is_request = message.get("method"), "id" in message and "method" in message
        try:
            if self._workspace is None and method not in (types.INITIALIZE, types.EXIT):
                raise JsonRpcServerNotInitialized()
            if self._shutdown and method != types.EXIT:
                raise JsonRpcInvalidRequest("the server has been shut down")
            structured = self._structure(message)
        except JsonRpcException as error:
            _log.warning("refused %s: %s", method, error)
            if is_request:
                self.refuse(message["id"], error)
            return
        if is_request:
            self._handle_request(structured.id, structured.method, structured.params)
        elif method is not None:
            self._handle_notification(structured.method, structured.params)
        else:
            self._handle_response(
                structured.id, getattr(structured, "result", None), getattr(structured, "error", None)
            )

    def refuse(self, request_id: int | str, error: JsonRpcException) -> None:
        self._send_response(request_id, error=error.to_response_error())

    def _send_handler_result(self, future: Future[Any], *, msg_id: int | str) -> None:
        # A handler that refuses on purpose is no fault, and pygls would log a traceback.
        if not future.cancelled() and isinstance(refusal := future.exception(), JsonRpcException):
            self._request_futures.pop(msg_id, None)
            self.refuse(msg_id, refusal)
        else:
            super()._send_handler_result(future, msg_id=msg_id)

    def _structure(self, message: Message) -> Any:
        if message.get("jsonrpc") != self.VERSION:
            raise JsonRpcInvalidRequest("this is not JSON-RPC 2.0")
        if "method" in message and self.get_message_type(message["method"]) is None:
            message.setdefault("params", None)
        try:
            return self.structure_message(message)
        except JsonRpcException:
            raise JsonRpcInvalidParams(f"the parameters do not fit {message.get('method')}") from None

    def _send_response(self, msg_id: int | str, result: Any = None, error: types.ResponseError | None = None) -> None:
        # Converted here, because pygls would swallow a failure and leave the request unanswered.
        try:
            plain = self._converter.unstructure(result)
        except Exception as failure:
            _log.exception("cannot serialise a result")
            plain, error = None, JsonRpcInternalError(str(failure)).to_response_error()
        outcome = {"result": plain} if error is None else {"error": error}
        self._send_data({"jsonrpc": self.VERSION, "id": msg_id, **outcome})

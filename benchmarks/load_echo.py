"""What load.py compares the server with: bare FastAPI, which answers a move by pushing a fixed text to four sockets."""

import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket
from pydantic import BaseModel

app = FastAPI()
sockets: dict[str, list[WebSocket]] = defaultdict(list)
PADDING = "x" * int(sys.argv[2])


class Play(BaseModel):
    version: int
    moves: list[str]


def snapshot(version: int, to_move: bool) -> str:
    moves = '["pass"]' if to_move else "[]"
    return f'{{"version":{version},"legal_moves":{moves},"padding":"{PADDING}"}}'


@app.post("/page/tables/{table}/moves")
async def play(table: str, body: Play) -> dict[str, int]:
    for seat, socket in enumerate(sockets[table]):
        await socket.send_text(snapshot(body.version + 1, seat == 0))
    return {"version": body.version + 1}


@app.websocket("/page/tables/{table}/socket")
async def watch(socket: WebSocket, table: str) -> None:
    await socket.accept()
    sockets[table].append(socket)
    async for _ in socket.iter_text():
        await socket.send_text(snapshot(0, socket is sockets[table][0]))


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="error", ws_per_message_deflate=False, timeout_keep_alive=300)

// Runs an MQTT broker on loopback, and prints a line once it listens: node tools/broker.mjs PORT
import { createServer } from "node:http";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const broker = await Aedes.createBroker();
const server = createServer();
new WebSocketServer({ server }).on("connection", (socket, request) =>
  broker.handle(createWebSocketStream(socket), request),
);
server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("running"));

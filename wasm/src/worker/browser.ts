import { serve } from "./serve";

const receive = serve((reply) => postMessage(reply));
addEventListener("message", (event) => receive(event.data));

import { startPage } from "./app/page";

void startPage(document.getElementById("app") as Element);

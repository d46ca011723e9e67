export { t as ask } from "./control-client-HjzYOoQH.js";

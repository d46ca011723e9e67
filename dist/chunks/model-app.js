// src/model/app.ts
const SERVER = "server";
export { SERVER as t };

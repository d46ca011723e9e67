import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{inert}from"./chunk-VNKAE3KN.js";import{relative}from"node:path";function print(stream,text){stream.write(`${inert(text)}
`)}function printJson(document){process.stdout.write(`${JSON.stringify(document,null,2).replaceAll("##[","#\\u0023[")}
`)}function asTyped(path){let near=relative(process.cwd(),path);return near.startsWith("..")?path:near}function lookOf({root,out}){return{colour:!!(process.stdout.isTTY&&process.stdout.hasColors()),out:asTyped(out),root:asTyped(root)}}export{print,printJson,asTyped,lookOf};

import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{isFullwidth,isWide}from"./chunk-UGMJ7OOL.js";function isFullwidthCodePoint(codePoint){return Number.isInteger(codePoint)?isFullwidth(codePoint)||isWide(codePoint):!1}export{isFullwidthCodePoint};

import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{clip}from"./chunk-7YNZVU7D.js";function excerpt(text,most){let line=text.trim().replace(/\s+/g," ");return line.length<=most?line:clip(line,most).replace(/(?<![\w+/=.~:@%-])[\w+/=.~:@%-]+…$/,"\u2026")}export{excerpt};

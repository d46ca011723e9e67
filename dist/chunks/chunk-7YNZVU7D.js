import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
function count(n,noun){return`${n} ${noun}${n===1?"":"s"}`}function few(names,most=3){return names.slice(0,most).join(", ")+(names.length>most?` and ${names.length-most} more`:"")}function firstLine(text){return text.split(`
`,1)[0]??""}function clip(text,most){return text.length<=most?text:`${text.slice(0,most).replace(/[\ud800-\udbff]$/,"")}\u2026`}function withDetail(reason,detail){return detail?.trim()?`${reason}
${detail.trimEnd()}`:reason}export{count,few,firstLine,clip,withDetail};

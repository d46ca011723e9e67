import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
var MOCK="mock";function signoffFile(playbook){return`${playbook.replace(/\.(md|markdown)$/i,"")}.signoff.json`}export{MOCK,signoffFile};

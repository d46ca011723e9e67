import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
var phases=["prepare","list","setup","build","deploy","test","prove","teardown"];function countCases(cases){let counts={passed:0,failed:0,skipped:0};for(let each of cases)counts[each.status]++;return counts}export{phases,countCases};

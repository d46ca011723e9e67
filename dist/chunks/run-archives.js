import { createReadStream, readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { createRequire } from "module";
import { t as require_tar_stream } from "./tar-stream-index.js";
// node_modules/fflate/esm/index.mjs
var require = createRequire("/"), _a;
try {
	(_a = require("worker_threads")).Worker, _a.isMarkedAsUntransferable;
} catch {}
var u8 = Uint8Array, u16 = Uint16Array, i32 = Int32Array, fleb = new u8([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	1,
	1,
	1,
	1,
	2,
	2,
	2,
	2,
	3,
	3,
	3,
	3,
	4,
	4,
	4,
	4,
	5,
	5,
	5,
	5,
	0,
	0,
	0,
	0
]), fdeb = new u8([
	0,
	0,
	0,
	0,
	1,
	1,
	2,
	2,
	3,
	3,
	4,
	4,
	5,
	5,
	6,
	6,
	7,
	7,
	8,
	8,
	9,
	9,
	10,
	10,
	11,
	11,
	12,
	12,
	13,
	13,
	0,
	0
]), clim = new u8([
	16,
	17,
	18,
	0,
	8,
	7,
	9,
	6,
	10,
	5,
	11,
	4,
	12,
	3,
	13,
	2,
	14,
	1,
	15
]), freb = function(eb, start) {
	for (var b = new u16(31), i = 0; i < 31; ++i) b[i] = start += 1 << eb[i - 1];
	for (var r = new i32(b[30]), i = 1; i < 30; ++i) for (var j = b[i]; j < b[i + 1]; ++j) r[j] = j - b[i] << 5 | i;
	return {
		b,
		r
	};
}, _a = freb(fleb, 2), fl = _a.b, revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0), fd = _b.b;
_b.r;
for (var rev = new u16(32768), i = 0; i < 32768; ++i) {
	var x = (i & 43690) >> 1 | (i & 21845) << 1;
	x = (x & 52428) >> 2 | (x & 13107) << 2, x = (x & 61680) >> 4 | (x & 3855) << 4, rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
for (var hMap = (function(cd, mb, r) {
	for (var s = cd.length, i = 0, l = new u16(mb); i < s; ++i) cd[i] && ++l[cd[i] - 1];
	var le = new u16(mb);
	for (i = 1; i < mb; ++i) le[i] = le[i - 1] + l[i - 1] << 1;
	var co;
	if (r) {
		co = new u16(1 << mb);
		var rvb = 15 - mb;
		for (i = 0; i < s; ++i) if (cd[i]) for (var sv = i << 4 | cd[i], r_1 = mb - cd[i], v = le[cd[i] - 1]++ << r_1, m = v | (1 << r_1) - 1; v <= m; ++v) co[rev[v] >> rvb] = sv;
	} else for (co = new u16(s), i = 0; i < s; ++i) cd[i] && (co[i] = rev[le[cd[i] - 1]++] >> 15 - cd[i]);
	return co;
}), flt = new u8(288), i = 0; i < 144; ++i) flt[i] = 8;
for (var i = 144; i < 256; ++i) flt[i] = 9;
for (var i = 256; i < 280; ++i) flt[i] = 7;
for (var i = 280; i < 288; ++i) flt[i] = 8;
for (var fdt = new u8(32), i = 0; i < 32; ++i) fdt[i] = 5;
var flrm = hMap(flt, 9, 1), fdrm = hMap(fdt, 5, 1), max = function(a) {
	for (var m = a[0], i = 1; i < a.length; ++i) a[i] > m && (m = a[i]);
	return m;
}, bits = function(d, p, m) {
	var o = p / 8 | 0;
	return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
}, bits16 = function(d, p) {
	var o = p / 8 | 0;
	return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
}, shft = function(p) {
	return (p + 7) / 8 | 0;
}, slc = function(v, s, e) {
	return (s == null || s < 0) && (s = 0), (e == null || e > v.length) && (e = v.length), new u8(v.subarray(s, e));
}, ec = [
	"unexpected EOF",
	"invalid block type",
	"invalid length/literal",
	"invalid distance",
	"stream finished",
	"no stream handler",
	,
	"no callback",
	"invalid UTF-8 data",
	"invalid extra field",
	"date not in range 1980-2099",
	"filename too long",
	"stream finishing",
	"invalid zip data",
	"comment too long"
], err = function(ind, msg, nt) {
	var e = Error(msg || ec[ind]);
	if (e.code = ind, Error.captureStackTrace && Error.captureStackTrace(e, err), !nt) throw e;
	return e;
}, inflt = function(dat, st, buf, dict) {
	var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8, noBuf = !buf, fst = st.i, resize = noBuf || fst != 2, final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
	if (!sl || final && !lm) return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
	noBuf && (buf = new u8(sl * 3));
	var cbuf = function(l) {
		var bl = buf.length;
		if (l > bl) {
			var nbuf = new u8(Math.max(bl * 2, l));
			nbuf.set(buf), buf = nbuf;
		}
	};
	do {
		if (!lm) {
			final = bits(dat, pos, 1);
			var type = bits(dat, pos + 1, 3);
			if (pos += 3, !type) {
				var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
				if (t > sl) {
					fst && err(0);
					break;
				}
				resize && cbuf(bt + l), buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt), st.b = bt += l, st.p = pos = t * 8, st.f = final;
				continue;
			}
			if (type == 1) lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
			else if (type == 2) {
				var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4, tl = hLit + bits(dat, pos + 5, 31) + 1;
				pos += 14;
				for (var ldt = new u8(tl), clt = new u8(19), i = 0; i < hcLen; ++i) clt[clim[i]] = bits(dat, pos + i * 3, 7);
				pos += hcLen * 3;
				for (var clb = max(clt), clbmsk = (1 << clb) - 1, clm = hMap(clt, clb, 1), i = 0; i < tl;) {
					var r = clm[bits(dat, pos, clbmsk)];
					pos += r & 15;
					var s = r >> 4;
					if (s < 16) ldt[i++] = s;
					else {
						var c = 0, n = 0;
						for (s == 16 ? (n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i - 1]) : s == 17 ? (n = 3 + bits(dat, pos, 7), pos += 3) : s == 18 && (n = 11 + bits(dat, pos, 127), pos += 7); n--;) ldt[i++] = c;
					}
				}
				var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
				lbt = max(lt), dbt = max(dt), lm = hMap(lt, lbt, 1), dm = hMap(dt, dbt, 1);
			} else err(1);
			if (pos > tbts) {
				fst && err(0);
				break;
			}
		}
		resize && cbuf(bt + 131072);
		for (var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1, lpos = pos;; lpos = pos) {
			var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
			if ((pos += c & 15) > tbts) {
				fst && err(0);
				break;
			}
			if (c || err(2), sym < 256) buf[bt++] = sym;
			else if (sym == 256) {
				lpos = pos, lm = null;
				break;
			} else {
				var add = sym - 254;
				if (sym > 264) {
					var i = sym - 257, b = fleb[i];
					add = bits(dat, pos, (1 << b) - 1) + fl[i], pos += b;
				}
				var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
				d || err(3), pos += d & 15;
				var dt = fd[dsym];
				if (dsym > 3) {
					var b = fdeb[dsym];
					dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
				}
				if (pos > tbts) {
					fst && err(0);
					break;
				}
				resize && cbuf(bt + 131072);
				var end = bt + add;
				if (bt < dt) {
					var shift = dl - dt, dend = Math.min(dt, end);
					for (shift + bt < 0 && err(3); bt < dend; ++bt) buf[bt] = dict[shift + bt];
				}
				for (; bt < end; ++bt) buf[bt] = buf[bt - dt];
			}
		}
		st.l = lm, st.p = lpos, st.b = bt, st.f = final, lm && (final = 1, st.m = lbt, st.d = dm, st.n = dbt);
	} while (!final && (resize || bt < buf.length));
	return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
}, et = new u8(0), b2 = function(d, b) {
	return d[b] | d[b + 1] << 8;
}, b4 = function(d, b) {
	return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
}, b8 = function(d, b) {
	return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
	return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder < "u" && new TextDecoder();
try {
	td.decode(et, { stream: !0 });
} catch {}
var dutf8 = function(d) {
	for (var r = "", i = 0;;) {
		var c = d[i++], eb = (c > 127) + (c > 223) + (c > 239);
		if (i + eb > d.length) return {
			s: r,
			r: slc(d, i - 1)
		};
		eb ? eb == 3 ? (c = ((c & 15) << 18 | (d[i++] & 63) << 12 | (d[i++] & 63) << 6 | d[i++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023)) : eb & 1 ? r += String.fromCharCode((c & 31) << 6 | d[i++] & 63) : r += String.fromCharCode((c & 15) << 12 | (d[i++] & 63) << 6 | d[i++] & 63) : r += String.fromCharCode(c);
	}
};
function strFromU8(dat, latin1) {
	if (latin1) {
		for (var r = "", i = 0; i < dat.length; i += 16384) r += String.fromCharCode.apply(null, dat.subarray(i, i + 16384));
		return r;
	}
	if (td) return td.decode(dat);
	var _a = dutf8(dat), s = _a.s, r = _a.r;
	return r.length && err(8), s;
}
var slzh = function(d, b) {
	return b + 30 + b2(d, b + 26) + b2(d, b + 28);
}, dzs = function(d, u, c) {
	return u ? strFromU8(d) : c ? c(d) : strFromU8(d, !0);
}, rzd = function(e) {
	return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
}, zh = function(d, b, c) {
	var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl, _a = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a[0], su = _a[1], off = _a[2];
	return [
		b2(d, b + 10),
		rzd(b4(d, b + 12)),
		sc,
		su,
		fn,
		es + efl + b2(d, b + 32),
		b4(d, b + 38),
		off
	];
}, z64hs = function(d, b, l, sc, su, off) {
	var nsc = sc == 0xffffffff, nsu = su == 0xffffffff, noff = off == 0xffffffff, e = b + l;
	if (nsc + nsu + noff) {
		for (; b + 4 < e; b += 4 + b2(d, b + 2)) if (b2(d, b) == 1) return [
			nsc ? b8(d, b + 4 + 8 * nsu) : sc,
			nsu ? b8(d, b + 4) : su,
			noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
			1
		];
	}
	return [
		sc,
		su,
		off,
		0
	];
};
function unzipSync(data, opts) {
	for (var files = Object.create(null), l = data.length, e = l - 22; b4(data, e) != 0x6054b50; --e) (e < 0 || l - e > 65558) && err(13);
	var c = b2(data, e + 8), o = b4(data, e + 16);
	if (b4(data, e - 20) == 0x7064b50) {
		var ze = b8(data, e - 12);
		b4(data, ze) == 0x6064b50 && (c = b4(data, ze + 32), o = b8(data, ze + 48));
	}
	if (!c) return files;
	for (var fltr = opts && opts.filter, fnd = opts && opts.filenameDecoder, i = 0; i < c; ++i) {
		var _a = zh(data, o, fnd), c_1 = _a[0], mtm = _a[1], sc = _a[2], su = _a[3], fn = _a[4], no = _a[5], ea = _a[6], b = slzh(data, _a[7]);
		((o = no) > l || b + sc > l || c_1 == 8 && su > sc * 1032) && err(13), (!fltr || fltr({
			name: fn,
			compression: c_1,
			mtime: mtm,
			attrs: ea,
			size: sc,
			originalSize: su
		})) && (c_1 ? c_1 == 8 ? files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) }) : err(14, "unknown compression type " + c_1) : files[fn] = slc(data, b, b + sc));
	}
	return files;
}
// src/run/archives.ts
var import_tar_stream = require_tar_stream();
const MAX_BYTES = 268435456, EMBEDDED = "data:application/zip;base64,", isEnvFile = (path) => path.split("/").some((part) => /^\.env/i.test(part));
function formatOf(bytes) {
	let magic = bytes.toString("hex", 0, 10);
	return magic.startsWith("1f8b08") ? "gzip" : magic.startsWith("504b0304") ? "zip" : bytes.toString("latin1", 257, 262) === "ustar" ? "tar" : /^(425a683.314159265359|fd377a585a00|28b52ffd|04224d18|377abcaf271c|526172211a07)/.test(magic) ? "closed" : void 0;
}
function* embeddedIn(page) {
	for (let at = page.indexOf(EMBEDDED); at >= 0; at = page.indexOf(EMBEDDED, at + 1)) {
		let rest = page.toString("latin1", at + 28);
		yield Buffer.from(rest.slice(0, `${rest} `.search(/[^\w+/=]/)), "base64");
	}
}
async function* entriesOfTar(bytes) {
	let tar = (0, import_tar_stream.extract)();
	tar.end(bytes);
	for await (let entry of tar) yield [entry.header.name, await buffer(entry)];
}
async function hides(bytes, redactor, budget, depth) {
	let format = formatOf(bytes), spend = (size) => {
		if (budget.left -= size, budget.left < 0) throw Error("too large");
		return !0;
	};
	if (format === "closed" || depth > 4 || redactor.finds(bytes)) return !0;
	let entries = Array.from(embeddedIn(bytes), (zip) => ["", zip]);
	if (format === "tar" && (entries = entriesOfTar(bytes)), format === "zip" && (entries = Object.entries(unzipSync(bytes, { filter: ({ originalSize }) => spend(originalSize) }))), format === "gzip") {
		let inner = gunzipSync(bytes, { maxOutputLength: Math.max(1, budget.left) });
		spend(inner.length), entries = [[(bytes[3] ?? 0) & 8 ? bytes.toString("latin1", 10, 14) : "", inner]];
	}
	for await (let [name, data] of entries) {
		let inner = Buffer.from(data.buffer, data.byteOffset, data.length);
		if (isEnvFile(name) || await hides(inner, redactor, budget, depth + 1)) return !0;
	}
	return !1;
}
async function packsSecret(bytes, redactor) {
	let budget = { left: MAX_BYTES };
	try {
		for (let each of formatOf(bytes) ? [bytes] : embeddedIn(bytes)) if (await hides(each, redactor, budget, 0)) return !0;
		return !1;
	} catch {
		return !0;
	}
}
async function isUnsafeArchive(path, redactor) {
	let [start = Buffer.alloc(0)] = await createReadStream(path, { end: 262 }).toArray();
	return !formatOf(start) && !/\.html?$/i.test(path) ? !1 : statSync(path).size > MAX_BYTES || packsSecret(readFileSync(path), redactor);
}
export { isEnvFile, isUnsafeArchive, packsSecret };

import { generateKeyPair, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import tls from "node:tls";
import { promisify } from "node:util";
import forge from "node-forge";
import type { Env } from "../../model/data.ts";
import { LOOPBACK } from "./ports.ts";

/** Both in PEM. */
export interface Certificate {
  readonly key: string;
  readonly cert: string;
}

const DAY = 86_400_000;

/** A self-signed certificate for this machine, also under the name `host`. It cannot sign others, so trusting it trusts nothing else. */
export async function makeCertificate(host: string = LOOPBACK): Promise<Certificate> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)("rsa", {
    modulusLength: 2048,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
  const cert = forge.pki.createCertificate();
  const name = [{ name: "commonName", value: `worldgate ${randomBytes(4).toString("hex")}` }];
  cert.publicKey = forge.pki.publicKeyFromPem(publicKey);
  cert.serialNumber = `01${randomBytes(8).toString("hex")}`;
  cert.validity.notBefore = new Date(Date.now() - DAY);
  cert.validity.notAfter = new Date(Date.now() + 30 * DAY);
  cert.setSubject(name);
  cert.setIssuer(name);
  const [DNS, IP] = [2, 7];
  const names = new Set(["localhost", "*.localhost", ...(isIP(host) ? [] : [host, `*.${host}`])]);
  cert.setExtensions([
    { name: "basicConstraints", cA: false },
    { name: "extKeyUsage", serverAuth: true },
    { name: "subjectKeyIdentifier" },
    {
      name: "subjectAltName",
      altNames: [...[...names].map((value) => ({ type: DNS, value })), { type: IP, ip: LOOPBACK }],
    },
  ]);
  cert.sign(forge.pki.privateKeyFromPem(privateKey), forge.md.sha256.create());
  return { key: privateKey, cert: forge.pki.certificateToPem(cert) };
}

/** Variables that make Node, curl, Python and OpenSSL's other users trust `cert`, beside what they trusted before. */
export function trustVariables(cert: string, inherited: Env, dir: string): Env {
  const names = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"];
  const files = new Set(names.flatMap((name) => inherited[name] || []).filter((path) => existsSync(path)));
  const path = join(dir, "trusted.pem");
  writeFileSync(
    path,
    [cert, ...[...files].map((file) => readFileSync(file, "utf8")), ...tls.rootCertificates].join("\n"),
  );
  return Object.fromEntries(names.map((name) => [name, path]));
}

/** What Node has had since 22.19. */
interface TrustStore {
  getCACertificates?(): string[];
  setDefaultCACertificates?(certs: string[]): void;
}

/** Lets the suites that send requests from worldgate's own process, such as `access`, trust `cert` too. */
export function trustHere(cert: string): void {
  const store = tls as TrustStore;
  store.setDefaultCACertificates?.([...(store.getCACertificates?.() ?? []), cert]);
}

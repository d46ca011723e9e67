declare module "pg/lib/crypto/sasl" {
  import type { Duplex } from "node:stream";

  interface Session {
    readonly mechanism: string;
    readonly response: string;
  }

  const sasl: {
    startSession(mechanisms: readonly string[], stream: Duplex): Session;
    continueSession(session: Session, password: string, serverData: string, stream: Duplex): Promise<void>;
    finalizeSession(session: Session, serverData: string): void;
  };
  export default sasl;
}

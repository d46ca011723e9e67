declare module "semver/ranges/intersects.js" {
  export default function intersects(a: string, b: string): boolean;
}

declare module "semver/ranges/valid.js" {
  export default function validRange(range: string): string | null;
}

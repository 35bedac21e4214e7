/** What toolchain/release.js tells the service worker. */
export interface Release {
  folder: string;
  /** The SHA-256 of each file, by its path within the site. */
  digests: Record<string, string>;
  /** The files of data/. */
  samples: string[];
}

// The editor's few notes to itself. A browser may refuse storage or have none left, and the editor
// works without them. The files themselves are the workshop's to keep.

/** Several copies of the site may share a host, and so its storage. */
const PREFIX = `arcade editor ${location.pathname} `;

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    // The page has its own warning for storage that fails.
  }
}

// The module that Emscripten makes of the Rust host. vite.config.ts says where it is.

declare module "arcade-wasm" {
  export interface FileSystem {
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    analyzePath(path: string): { exists: boolean };
    stat(path: string): { mode: number; mtime: Date };
    isDir(mode: number): boolean;
  }

  export interface Module {
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _free(address: number): void;
    _arcade_ask(request: number): number;
  }

  export interface Hooks {
    print(line: string): void;
    printErr(line: string): void;
    onScriptBegan(game: string): void;
    onSlowCall(faultAsJson: string): void;
  }

  export default function load(hooks: Hooks): Promise<Module>;
}

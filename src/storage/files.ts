/** The extension's storage folder, which all windows share. Paths are relative and use '/'. */
export interface Files {
  /** The names in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  /** Undefined if the file is missing. */
  read(path: string): Promise<string | undefined>;
  /** 0 if the file is missing. */
  modified(path: string): Promise<number>;
  /** Replaces the file in one step where the platform can, making its folder first. */
  write(path: string, text: string): Promise<void>;
  /** Fails if the file is missing. */
  append(path: string, text: string): Promise<void>;
  /** Makes the file, and its folder, if it is missing. */
  appendOrCreate(path: string, text: string): Promise<void>;
  /** Resolves to false if the file is missing, as when another window took it first. */
  rename(from: string, to: string): Promise<boolean>;
  /** Removes a file or a folder, if it is there. */
  remove(path: string): Promise<void>;
  /** Where a player would find the file. */
  locate(path: string): string;
}

/** Tells the running extension hosts apart, so that each file has one writer. */
export interface Presence {
  readonly id: string;
  isRunning(id: string): Promise<boolean>;
}

// What first.js and boot.js give each other.
interface Window {
  caselleFailure(id: string, beforeReload?: () => void): void;
  caselleBoot?: object;
}

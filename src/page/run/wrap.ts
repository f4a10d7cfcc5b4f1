// biome-ignore lint/suspicious/noExplicitAny: the arguments are whatever the page passes
type Around = (call: () => any, self: any, values: any[]) => unknown

/** Puts some code around a built-in. A proxy keeps the function's name, length and look. */
export function wrap<Owner extends object>(owner: Owner, name: keyof Owner, around: Around): void {
  const apply = (original: () => unknown, self: unknown, values: unknown[]) =>
    around(() => Reflect.apply(original, self, values), self, values)
  Reflect.set(owner, name, new Proxy(owner[name] as () => unknown, { apply }))
}

import { InputError } from '../../schema/input-error.ts'

const HOST = /^(\*\.)?([^\s/:*@?#\\,;[\]]+|\[[\da-f:]+\])(?::(\d{1,5}))?$/i

interface Host {
  /** With a dot in front, it stands for its subdomains. */
  name: string
  port?: number
}

function parseHost(text: string): Host {
  const [, wildcard, name, port] = HOST.exec(text) ?? []
  const url = name && URL.parse(`http://${name}`)
  if (url) return { name: (wildcard ? '.' : '') + url.hostname, port: port ? Number(port) : undefined }
  throw new InputError(`--allow-host takes example.com, *.example.com or 127.0.0.1:3000, not "${text}".`)
}

/** The only hosts that a page may be on, or load anything from. */
export class AllowedHosts {
  readonly #hosts: Host[]

  constructor(texts: string[]) {
    this.#hosts = texts.flatMap((text) => text.split(',')).map(parseHost)
  }

  allows = (address: string): boolean => {
    const { hostname = '', port: own, protocol } = URL.parse(address) ?? {}
    const usedPort = Number(own || (protocol === 'https:' ? 443 : 80))
    return this.#hosts.some(
      ({ name, port = usedPort }) =>
        port === usedPort && (name[0] === '.' ? hostname.endsWith(name) : hostname === name),
    )
  }

  /** As Chrome writes the exceptions to a proxy. */
  get patterns(): string[] {
    return this.#hosts.map(({ name, port }) => name.replace(/^\./, '*.') + (port === undefined ? '' : `:${port}`))
  }
}

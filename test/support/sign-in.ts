/** It reads as a programmer's constant, so that only knowing the cookie can keep it private. */
export const SESSION = 'correct-horse-battery'

export const STATE = JSON.stringify({
  cookies: [{ name: 'visit', value: SESSION, domain: '127.0.0.1', path: '/', httpOnly: true }],
  origins: [],
})

export const SIGN_IN_PAGE = `<!doctype html><title>Sign in</title><form method=post>
  <p><label>Username <input name=user></label></p><p><label>Password <input type=password name=pass></label></p>
  <button>Sign in</button></form>`

/** A route for `serve` that sends whoever lacks the cookie to /login. */
export const members = (page: string | ((response, request) => unknown)) => (response, request) => {
  if (!request.headers.cookie?.includes(SESSION)) return response.writeHead(302, { location: '/login' }).end()
  if (typeof page === 'function') return page(response, request)
  return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page)
}

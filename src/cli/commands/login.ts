import type { Command } from 'commander'

export function register(program: Command): void {
  program
    .command('login')
    .description('open a window in which you sign in, and save that sign-in for --storage-state')
    .argument('<url>', 'the page to start on')
    .requiredOption('--storage-state <file>', 'where to save it; the sign-ins that it holds already are kept')
    .action(async (url: string, { storageState }: { storageState: string }) => {
      const { runLogin } = await import('../login/run-login.ts')
      await runLogin(url, storageState)
    })
}

import { startDjango } from './django.ts'
import { startGitea } from './gitea.ts'
import { startMediaWiki } from './mediawiki.ts'

export const APPS = { MediaWiki: startMediaWiki, Gitea: startGitea, Django: startDjango }

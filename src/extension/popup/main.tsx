import { mount } from '../shared/mount.ts'

mount(<h1>Formlens</h1>)

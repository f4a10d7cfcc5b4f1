import { mount } from '../shared/mount.ts'
import { Workbench } from './workbench.tsx'

mount(<Workbench />)

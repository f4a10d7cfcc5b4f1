import {
  BedDouble,
  BookOpen,
  Briefcase,
  Car,
  Clapperboard,
  Code,
  House,
  KeyRound,
  type LucideIcon,
  Music,
  Plane,
  Tag,
} from 'lucide-preact'

const ICONS = new Map([
  ['airfare', Plane],
  ['automobiles', Car],
  ['books', BookOpen],
  ['car-rentals', KeyRound],
  ['hotels', BedDouble],
  ['jobs', Briefcase],
  ['movies', Clapperboard],
  ['music', Music],
  ['online-judge', Code],
  ['real-estate', House],
])

export const domainIcon = (domain: string): LucideIcon => ICONS.get(domain) ?? Tag

/**
 * Each measure's units by symbol, with their sizes in its first. Units that no factor joins, or whose factor depends on
 * the country, are measures of their own.
 */
export const MEASURES: Record<string, number>[] = [
  { km: 1, m: 0.001, cm: 1e-5, mm: 1e-6, mi: 1.609344, yd: 0.0009144, ft: 0.0003048, in: 0.0000254 },
  {
    m2: 1,
    km2: 1e6,
    cm2: 1e-4,
    ft2: 0.09290304,
    acre: 4046.8564224,
    ha: 1e4,
    亩: 666.66666666667,
    坪: 3.3057851239669,
  },
  { L: 1, mL: 0.001, cL: 0.01, m3: 1000, ft3: 28.316846592 },
  { gal: 1 },
  { 'fl oz': 1 },
  { kg: 1, g: 0.001, mg: 1e-6, t: 1000, lb: 0.45359237, oz: 0.028349523125, 斤: 0.5 },
  { ton: 1 },
  { s: 1, ms: 0.001, min: 60, h: 3600, day: 86400, week: 604800 },
  { month: 1, year: 12 },
  { 'km/h': 1, mph: 1.609344, 'm/s': 3.6, kn: 1.852 },
  { kW: 1, W: 0.001, hp: 0.74569987158227, PS: 0.73549875 },
  { kWh: 1, Wh: 0.001 },
  { mAh: 1, Ah: 1000 },
  { Hz: 1, kHz: 1e3, MHz: 1e6, GHz: 1e9 },
  { kB: 1, MB: 1e3, GB: 1e6, TB: 1e9, KiB: 1.024, MiB: 1048.576, GiB: 1073741.824 },
  { kcal: 1, kJ: 0.23900573613767 },
  { '°C': 1 },
  { '°F': 1 },
  { '%': 1 },
]

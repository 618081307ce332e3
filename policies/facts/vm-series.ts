// The series of virtual machine sizes that Azure retires. They apply to each input with a fact of the kind `vm-size`.

const VM_SERIES_SOURCE =
  "https://github.com/MicrosoftDocs/azure-compute-docs/blob/680de9713fdd3fde858f4083d88145627149ebeb/articles/virtual-machines/sizes/lifecycle/retirements-and-capacity-restrictions.md";

const LISTED = { source: VM_SERIES_SOURCE, read: "2026-12-30" };

/** That page no longer names the oldest series. */
const LISTED_EARLIER = {
  source: "https://github.com/Azure/EOL/blob/c5af085baf31c967d072f08424c2a27e02017e2b/service_list.json",
};

export interface RetiredSeries {
  readonly name: string;
  readonly sizes: RegExp;
  readonly on: string;
  readonly source: string;
  /** The day on which the source was last read. */
  readonly read?: string;
}

export const RETIRED_SERIES: readonly RetiredSeries[] = [
  { name: "Av1", sizes: /^(basic_a[0-4]|standard_a[0-79])$/, on: "2024-08-31", ...LISTED_EARLIER },
  { name: "HB", sizes: /^standard_hb60(-\d+)?rs$/, on: "2024-08-31", ...LISTED_EARLIER },
  { name: "NCv3", sizes: /^standard_nc\d+r?s_v3$/, on: "2025-09-30", ...LISTED },
  { name: "DCsv2", sizes: /^standard_dc\d+s?_v2$/, on: "2026-06-30", ...LISTED },
  { name: "NVv3", sizes: /^standard_nv\d+[hm]?s_v3$/, on: "2026-09-30", ...LISTED },
  { name: "NVv4", sizes: /^standard_nv\d+ah?s_v4$/, on: "2026-09-30", ...LISTED },
  { name: "isolated M192 v2", sizes: /^standard_m192id?m?s_v2$/, on: "2027-03-31", ...LISTED },
  { name: "D and Ds", sizes: /^standard_ds?\d+$/, on: "2028-05-01", ...LISTED },
  { name: "Dv2 and Dsv2", sizes: /^standard_ds?\d+(-\d+)?_v2(_promo)?$/, on: "2028-05-01", ...LISTED },
  { name: "Ls", sizes: /^standard_l\d+s$/, on: "2028-05-01", ...LISTED },
  { name: "F, Fs and Fsv2", sizes: /^standard_f\d+(s|s_v2)?$/, on: "2028-11-15", ...LISTED },
  { name: "Lsv2", sizes: /^standard_l\d+s_v2$/, on: "2028-11-15", ...LISTED },
  { name: "G and Gs", sizes: /^standard_gs?\d+(-\d+)?$/, on: "2028-11-15", ...LISTED },
  { name: "Av2 and Amv2", sizes: /^standard_a\d+m?_v2$/, on: "2028-11-15", ...LISTED },
  { name: "first B", sizes: /^standard_b\d+[lm]?s$/, on: "2028-11-15", ...LISTED },
];

export const retiredSeriesOf = (size: string): RetiredSeries | undefined =>
  RETIRED_SERIES.find(({ sizes }) => sizes.test(size.toLowerCase()));

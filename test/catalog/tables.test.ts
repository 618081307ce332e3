import { factsReport } from "../../cli/facts/build-report";
import { allTokens, faultOfPath } from "../../policies/catalog/known-names";
import { nextMajorChangesOf, rowOf } from "../../policies/catalog/tables";
import { inputsOf } from "../../policies/catalog/type-in-release";
import { replacementOf, replacementTableOf } from "../../policies/facts/replacement";
import { resolveType } from "../../policies/facts/store";
import { toPath } from "../../policies/model/property-path";
import { parseProviderVersion } from "../../policies/model/provider-version";
import { settableFields } from "../../tools/tables/azurerm";
import { Comparison } from "../../tools/tables/classic-next-major";
import { modelsIn, requestsIn } from "../../tools/tables/management-sdk";
import { rowFrom } from "../../tools/tables/native-replacement";
import { readUpgradeGuide } from "../../tools/tables/upgrade-guide";

const AKS = "azure-native:containerservice:ManagedCluster";
const ACCOUNT = "azure:storage/account:Account";

test.each<[token: string, path: string, answer: string, version: string]>([
  ["azure-native:web:AppServicePlan", "reserved", "replaces", ""],
  ["azure-native:web:AppServicePlan", "sku.name", "updates", ""],
  ["azure-native:web:AppServicePlan", "noSuchInput", "unknown", ""],
  ["azure-native_web_v20220901:web:AppServicePlan", "reserved", "may-replace", ""],
  ["azure-native_web_v20220901:web:AppServicePlan", "sku.name", "unknown", ""],
  ["azure-native:network:RecordSet", "zoneName", "replaces", "2.92.3"],
  ["azure-native:network:PublicIPAddress", "sku.name", "replaces", ""],
  ["azure-native:synapse:SqlPool", "collation", "may-replace", ""],
  ["azure-native:synapse:SqlPool", "tags", "unknown", ""],
  ["azure-native:servicebus:Namespace", "zoneRedundant", "updates", ""],
  ["azure-native:keyvault:Vault", "location", "may-replace", ""],
  [AKS, "networkProfile", "may-replace", ""],
  [AKS, "networkProfile.serviceCidrs[0]", "may-replace", ""],
  [AKS, "networkProfile.loadBalancerProfile.backendPoolType", "updates", ""],
  [AKS, "networkProfile.loadBalancerProfile.backendPoolType", "replaces", "3.13.0"],
  ["azure-native:cosmosdb:SqlResourceSqlRoleAssignment", "scope", "may-replace", ""],
  [ACCOUNT, "isHnsEnabled", "replaces", ""],
  [ACCOUNT, "accountReplicationType", "may-replace", ""],
  [ACCOUNT, "tags.owner", "updates", ""],
  ["aws:s3/bucket:Bucket", "location", "unknown", ""],
])("for %s, a change to %s is judged %s %s", (token, path, answer, version) => {
  expect(replacementOf(resolveType(token, parseProviderVersion(version)), toPath(path))).toBe(answer);
});

test("every input that a table names exists in the SDK, unless only azure 7 has it", () => {
  const named = allTokens().flatMap((token) => {
    const type = resolveType(token);
    const { address = [], replaces = [], mayReplace = [] } = rowOf(replacementTableOf(type), type) ?? {};
    const changed = nextMajorChangesOf(type).filter((each) => each.change !== "required" || !each.onlyWithUpgrade);
    const paths = [...address, ...replaces, ...mayReplace, ...changed.map(({ path }) => path)];
    return token === type.id ? paths.map((path) => [token, path] as const) : [];
  });
  expect(named.length).toBeGreaterThan(10_000);
  expect(named.flatMap(([token, path]) => faultOfPath(token, path) ?? [])).toEqual([]);
});

test("`facts` shows the tables with their sources", () => {
  expect(factsReport("azure-native:web:WebApp", []).facts).toContainEqual(
    expect.objectContaining({ path: "reserved", source: expect.stringContaining("azure-mgmt-web") }),
  );
  expect(factsReport(ACCOUNT, []).facts).toContainEqual(
    expect.objectContaining({ kind: "next-major", text: expect.stringContaining("drop `staticWebsite`") }),
  );
});

describe("the generators", () => {
  test("read the visibility of a model's fields, and the body of a PUT", () => {
    const models = modelsIn(`
class Cart(TrackedResource):
    """A cart.

    note: str = rest_field(visibility=["read", "create"])
    """

    zone_name: Optional[str] = rest_field(
        name="zone", visibility=["read", "create"]
    )
    owner: Optional["_models.Owner"] = rest_field(visibility=["read", "create", "update"])
    state: Optional[str] = rest_field(visibility=["read"])
`);
    expect(Object.fromEntries(models.get("Cart")!.fields)).toEqual({
      zonename: { isCreateOnly: true },
      zone: { isCreateOnly: true },
      owner: { isCreateOnly: false, model: "Owner" },
    });
    const operations = `
def build_carts_put_request(name: str):
    api_version: str = kwargs.pop("api_version", _params.pop("api-version", "2025-01-01"))
    _url = "/subscriptions/{id}/providers/Contoso.Shop/shops/{shop}/carts/{name}"
    return HttpRequest(method="PUT", url=_url)

    def put(self, name: str, cart: Union[_models.Cart, JSON, IO[bytes]]):
        _request = build_carts_put_request(name=name)
`;
    expect([...requestsIn(operations)]).toEqual([
      { armType: "contoso.shop/shops/carts", body: "Cart", apiVersion: "2025-01-01" },
    ]);
  });

  test("take a native mark for certain only where two sources, or the default API version, show it", () => {
    const field = (isCreateOnly: boolean) => ({ isCreateOnly });
    const fields = new Map(
      Object.entries({ both: field(true), now: field(true), before: field(false), free: field(false) }),
    );
    const evidence = {
      inputs: ["name", "both", "now", "before", "free", "other"],
      address: ["name"],
      creation: { readFrom: "a package", apiVersion: "2025-01-01", fields },
      markedBefore: ["both", "before"],
    };
    expect(rowFrom(evidence)).toMatchObject({ replaces: ["both"], mayReplace: ["before", "now"], unseen: ["other"] });
    expect(rowFrom({ ...evidence, defaultVersion: "2025-01-01" }).replaces).toEqual(["both", "now"]);
  });

  test("compare two schemas in Pulumi's names, with the guide's successors", () => {
    const optional = { type: "TypeString", optional: true };
    const guide = readUpgradeGuide(
      "## Breaking Changes in Resources\n### `azurerm_key_vault`\n" +
        "* `enable_rbac_authorization` goes, in favour of `rbac_authorization_enabled`.\n" +
        "* `tenant_id` goes, in favour of `directory_id`.\n" +
        "* `sku_name` no longer accepts `standard`. Use `premium`.\n",
    );
    const kept = { sku_name: optional };
    const comparison = new Comparison(
      { resource: "azurerm_key_vault", inputs: inputsOf(resolveType("azure:keyvault/keyVault:KeyVault"))! },
      settableFields({
        ...kept,
        enable_rbac_authorization: optional,
        rbac_authorization_enabled: optional,
        tenant_id: optional,
      }),
      settableFields({
        ...kept,
        rbac_authorization_enabled: { type: "TypeBool", required: true },
        directory_id: optional,
      }),
      guide.get("azurerm_key_vault"),
    );
    expect([...comparison.changes([])]).toEqual([
      { path: "skuName", change: "values-removed", values: ["standard"] },
      { path: "enableRbacAuthorization", change: "removed", use: ["rbacAuthorizationEnabled"] },
      { path: "rbacAuthorizationEnabled", change: "required" },
      { path: "tenantId", change: "removed", use: ["directoryId"], onlyWithUpgrade: true },
    ]);
  });
});

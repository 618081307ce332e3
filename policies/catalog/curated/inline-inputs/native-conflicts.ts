import { NATIVE_SITES } from "../sites";
import { azurerm, github, NATIVE_TYPINGS, page } from "../sources";
import { childLists, type Details, type InlineInputFact, settings } from "./inline-input-fact";

/** The typings warn that mixing these lists with standalone resources deletes some. The provider keeps an absent one. */
const flagged = (
  type: string,
  lists: Parameters<typeof childLists>[1],
  more: Partial<Details> = {},
): InlineInputFact[] =>
  childLists({ types: [`azure-native:${type}`], leftOut: "keeps", source: NATIVE_TYPINGS, ...more }, lists);

const PRIVATE_ENDPOINTS = { privateEndpointConnections: "privateEndpointConnections" };

const BACKEND_POOLS: Partial<Details> = {
  referredToBy: {
    paths: [
      "loadBalancingRules[*].backendAddressPool",
      "loadBalancingRules[*].backendAddressPools[*]",
      "outboundRules[*].backendAddressPool",
      "inboundNatRules[*].backendAddressPool",
    ],
    source: github("pulumi/pulumi-azure-native", "issues/3601"),
  },
  inlineCaveat: {
    text: "Azure can drop the IP addresses of an inline pool, so add those with the classic provider's `lb.BackendAddressPoolAddress`.",
    source: github("Azure/bicep-types-az", "issues/1861"),
  },
};

const VPN_NAT_RULES: Partial<Details> = {
  referredToBy: {
    paths: ["egress", "ingress"].map((way) => `connections[*].vpnLinkConnections[*].${way}NatRules[*]`),
    source: NATIVE_TYPINGS,
  },
};

const flaggedLists = [
  ...flagged("deviceupdate:Account", PRIVATE_ENDPOINTS),
  ...flagged("digitaltwins:DigitalTwin", PRIVATE_ENDPOINTS),
  ...flagged("eventhub:Namespace", PRIVATE_ENDPOINTS),
  ...flagged("keyvault:Vault", { "properties.accessPolicies": "accessPolicies" }),
  ...flagged("network:ExpressRouteCircuit", { authorizations: "authorizations", peerings: "peerings" }),
  ...flagged("network:ExpressRouteCircuitPeering", { connections: "connections" }),
  ...flagged("network:ExpressRouteGateway", { expressRouteConnections: "expressRouteConnections" }),
  ...flagged("network:LoadBalancer", { backendAddressPools: "backendAddressPools" }, BACKEND_POOLS),
  ...flagged("network:LoadBalancer", { inboundNatRules: "inboundNatRules" }),
  ...flagged("network:NetworkSecurityGroup", { securityRules: "securityRules" }),
  ...flagged("network:RouteFilter", { rules: "routeFilterRules" }),
  ...flagged("network:RouteTable", { routes: "routes" }),
  ...flagged("network:ServiceEndpointPolicy", { serviceEndpointPolicyDefinitions: "serviceEndpointPolicyDefinitions" }),
  ...flagged("network:VirtualHub", { virtualHubRouteTableV2s: "routeTables" }),
  ...flagged("network:VirtualNetwork", { subnets: "subnets", virtualNetworkPeerings: "virtualNetworkPeerings" }),
  ...flagged("network:VirtualNetworkGateway", { natRules: "natRules" }),
  ...flagged("network:VpnGateway", { connections: "vpnConnections" }),
  ...flagged("network:VpnGateway", { natRules: "natRules" }, VPN_NAT_RULES),
  ...flagged("powerbi:PowerBIResource", PRIVATE_ENDPOINTS),
  ...flagged("relay:Namespace", PRIVATE_ENDPOINTS),
  ...flagged("servicebus:Namespace", PRIVATE_ENDPOINTS),
  ...flagged("synapse:Workspace", PRIVATE_ENDPOINTS),
  ...flagged("trafficmanager:Profile", {
    endpoints: ["{endpointType}", "AzureEndpoints", "ExternalEndpoints", "NestedEndpoints"],
  }),
];

/** A classic resource edits one part of a parent that the native provider sends whole. The source shows which. */
const sentWhole = (type: string, source: string): Details => ({
  types: [`azure-native:network:${type}`],
  leftOut: "clears",
  source,
});

const balancerList = (path: string, file: string, more: Partial<Details> = {}): InlineInputFact[] =>
  childLists(
    { ...sentWhole("LoadBalancer", azurerm(`internal/services/loadbalancer/${file}_resource.go`)), ...more },
    {
      [path]: path,
    },
  );

const firewallList = (kind: string): InlineInputFact[] =>
  childLists(
    sentWhole("AzureFirewall", azurerm(`internal/services/firewall/firewall_${kind}_rule_collection_resource.go`)),
    { [`${kind}RuleCollections`]: `${kind}RuleCollections` },
  );

const partsEditedByClassic = [
  ...balancerList("inboundNatPools", "lb_nat_pool"),
  ...balancerList("loadBalancingRules", "lb_rule"),
  ...balancerList("outboundRules", "lb_outbound_rule"),
  ...balancerList("probes", "lb_probe", {
    referredToBy: { paths: ["loadBalancingRules[*].probe"], source: NATIVE_TYPINGS },
  }),
  ...firewallList("application"),
  ...firewallList("nat"),
  ...firewallList("network"),
  ...childLists(sentWhole("LoadBalancerBackendAddressPool", page("lb_backend_address_pool_address")), {
    loadBalancerBackendAddresses: "addresses",
  }),
  ...childLists(sentWhole("IpGroup", page("ip_group_cidr")), { ipAddresses: "cidrs" }),
  ...childLists(sentWhole("HubRouteTable", page("virtual_hub_route_table_route")), { routes: "routes" }),
  ...childLists(sentWhole("NatGateway", page("nat_gateway_public_ip_association")), {
    publicIpAddresses: "publicIpAddresses",
  }),
  ...childLists(sentWhole("NatGateway", page("nat_gateway_public_ip_prefix_association")), {
    publicIpPrefixes: "publicIpPrefixes",
  }),
  ...settings(sentWhole("NetworkInterface", page("network_interface_security_group_association")), {
    networkSecurityGroup: "networkSecurityGroup",
  }),
  ...settings(sentWhole("Subnet", page("subnet_network_security_group_association")), {
    networkSecurityGroup: "networkSecurityGroup",
  }),
  ...settings(sentWhole("Subnet", page("subnet_route_table_association")), { routeTable: "routeTable" }),
  ...settings(sentWhole("Subnet", page("subnet_nat_gateway_association")), { natGateway: "natGateway" }),
  ...settings(sentWhole("VirtualNetwork", page("virtual_network_dns_servers")), {
    "dhcpOptions.dnsServers": "dnsServers",
  }),
];

const siteConfiguration = [
  ...settings(
    { types: NATIVE_SITES, leftOut: "keeps", source: "https://github.com/pulumi/pulumi-azure-native/issues/1876" },
    { "siteConfig.appSettings": "appSettings" },
  ),
  // Each of these standalone types writes the same part of the configuration, whole.
  ...settings(
    { types: NATIVE_SITES, leftOut: "keeps", source: NATIVE_TYPINGS },
    {
      "siteConfig.connectionStrings": "connectionStrings",
      "siteConfig.azureStorageAccounts": "storageAccounts",
      "siteConfig.metadata": "metadata",
      "siteConfig.push": "pushSettings",
    },
  ),
  ...settings(
    { types: NATIVE_SITES, leftOut: "clears", source: "https://github.com/pulumi/pulumi-azure-native/issues/4231" },
    { virtualNetworkSubnetId: "virtualNetwork" },
  ),
];

export const nativeConflicts: readonly InlineInputFact[] = [
  ...flaggedLists,
  ...partsEditedByClassic,
  ...siteConfiguration,
];

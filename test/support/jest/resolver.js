// As in the pack's bundle, the policy SDK and the pack get only the part of @pulumi/pulumi that they use.
const { join } = require("node:path");

const SDK_CORE = join(__dirname, "../../../policies/pulumi/sdk-core.ts");
const USES_CORE_ONLY = /(@pulumi.policy|policies.pulumi)$/;

module.exports = (request, options) =>
  request === "@pulumi/pulumi" && USES_CORE_ONLY.test(options.basedir)
    ? SDK_CORE
    : options.defaultResolver(request, options);

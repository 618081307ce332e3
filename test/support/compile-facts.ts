import { readAllFacts, writeShards } from "../../tools/facts/compile";

/** Lets the tests see the curated files as they are now, without a build. A test checks them against the SDKs. */
export default function compileFacts() {
  writeShards(readAllFacts());
}

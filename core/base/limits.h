#pragma once

#include <QtGlobal>

/// Passing one of these affects that file, message or server alone. docs/files.md says how.
namespace patchbay::limits {

constexpr qsizetype kibibyte = 1024;
constexpr qsizetype mebibyte = 1024 * kibibyte;

constexpr qsizetype configBytes = 8 * mebibyte;
constexpr int configDepth = 64;
constexpr qsizetype configNodes = 1'000'000;

constexpr qsizetype messageBytes = 64 * mebibyte;
constexpr int messageDepth = 256;
constexpr qsizetype largeMessageBytes = 256 * kibibyte;     ///< From this size on, the worker pool reads a message.
constexpr qsizetype controlMessageBytes = 4 * messageBytes; ///< It may hold a whole message as an escaped string.
constexpr qsizetype pendingRequests = 4096;
constexpr qsizetype engineClients = 256;
constexpr qsizetype projectInstances = 32; ///< Of each server.
constexpr qsizetype sessionRequests =
    4 * pendingRequests; ///< So that one stuck server leaves an agent room for the others.
constexpr qsizetype sessionLinks = 10'000;

constexpr qsizetype listItems = 100'000;
constexpr qsizetype listPages = 10'000;
constexpr qsizetype listBytes = 512 * mebibyte;

constexpr qsizetype httpHeadBytes = 256 * kibibyte;
constexpr qsizetype callbackBytes = 64 * kibibyte;
constexpr qsizetype oauthReplyBytes = mebibyte;

constexpr qsizetype logLineBytes = 16 * kibibyte;
constexpr qsizetype logLines = 10'000;
constexpr qsizetype logCharacters = 4 * mebibyte; ///< In memory, for each server.
constexpr qsizetype logFileBytes = 10 * mebibyte;
constexpr qsizetype ownLogLines = 200;

constexpr qsizetype trafficEntries = 1000;
constexpr qsizetype trafficMessageCharacters = 32 * kibibyte;
constexpr qsizetype trafficCharacters = mebibyte;

constexpr qsizetype sandboxGrants = 200; ///< Of folders, and again of hosts.
constexpr qsizetype sandboxNames = 4096;
constexpr qsizetype sandboxConnections = 512;
constexpr qsizetype sandboxRefusals = 100;

constexpr qsizetype pastEdits = 100;
constexpr qsizetype listedCalls = 2000;
constexpr qsizetype listedCallTotals = 10'000;
constexpr qsizetype exportedCalls = 50'000;
constexpr qsizetype callErrorCharacters = 1000;
constexpr qsizetype dismissedFindings = 2000;

} // namespace patchbay::limits

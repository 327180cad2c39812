#include "core/auth/callback/callbackpage.h"

namespace patchbay {

namespace {

constexpr auto pageTemplate = R"(<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%2</title>
<style>
body { margin: 0; min-height: 100vh; display: grid; place-items: center; font: 16px/1.5 system-ui, sans-serif;
       color: #1b1f24; background: #f5f6f8 }
main { box-sizing: border-box; width: min(28rem, 92vw); padding: 2.5rem 2rem 1.5rem; text-align: center;
       background: #fff; border: 1px solid #dfe2e7; border-radius: 12px }
h1 { margin: 1rem 0 .5rem; font-size: 1.375rem; font-weight: 600 }
h1, p { overflow-wrap: anywhere }
p { margin: 0; color: #525a66 }
footer { margin-top: 2rem; font-size: .8125rem; color: #525a66 }
svg { width: 24px; height: 24px; padding: 12px; border-radius: 50%; fill: none; stroke: currentColor; stroke-width: 2.5;
      stroke-linecap: round; stroke-linejoin: round }
.success { color: #17663a; background: #e2f4e8 }
.failure { color: #a8231c; background: #fce7e5 }
.neutral { color: #525a66; background: #eceef1 }
@media (prefers-color-scheme: dark) {
  body { color: #e6e8eb; background: #17191d }
  main { background: #202329; border-color: #2f333a }
  p, footer { color: #aeb5c0 }
  .success { color: #7ad9a0; background: #1b3527 }
  .failure { color: #ff9c94; background: #43211f }
  .neutral { color: #aeb5c0; background: #2f333a }
}
</style></head>
<body><main><svg viewBox="0 0 24 24" aria-hidden="true" %1></svg><h1>%2</h1><p>%3</p><footer>Patchbay</footer></main></body></html>
)";

} // namespace

HttpResponse callbackPage(int status, PageMood mood, const QString &heading, const QString &text)
{
    constexpr std::array marks{R"(class="success"><path d="m5 13 4 4L19 7"/)",
                               R"(class="failure"><path d="M6 6l12 12M18 6 6 18"/)",
                               R"(class="neutral"><path d="M12 5v9m0 5v0"/)"};
    const HttpHeaders headers{
        {"Content-Type", "text/html; charset=utf-8"},
        {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", "no-store"}};
    return {{status, {}, headers},
            QString(pageTemplate).arg(marks.at(size_t(mood)), heading.toHtmlEscaped(), text.toHtmlEscaped()).toUtf8()};
}

} // namespace patchbay

#include "ui/run/resultparts.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/limits.h"
#include "core/base/redactor.h"
#include "core/base/text.h"
#include "ui/widgets/jsonview.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>
#include <QMimeDatabase>

namespace patchbay {

namespace {

constexpr qsizetype maxResultParts = 20;
constexpr qsizetype maxResultText = 100'000;

/// Indentation can multiply the size of deep JSON by a hundred or more.
QString readableJson(const RawJson &json)
{
    return QString::fromUtf8(json.size() <= limits::mebibyte ? json.indented() : json.toByteArray());
}

QImage previewOf(const QByteArray &bytes)
{
    constexpr QSize largest(1200, 1200);
    const QImage image = bitmapIn(bytes);
    return image.size().boundedTo(largest) == image.size()
               ? image
               : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// The server's words never become a path or a hidden file.
QString fileNameOf(const RawJson &body, const QString &usualSuffix)
{
    static const QRegularExpression unsafe(R"([^\w.-])", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression leadingDots(R"(^[.-]+)");
    const QString mimeType = body["mimeType"].toString();
    QString name = QUrl(body["uri"].toString()).fileName().right(80).remove(unsafe).remove(leadingDots);
    if (name.isEmpty())
        name = mimeType.startsWith("image/") ? "image" : mimeType.startsWith("audio/") ? "audio" : "result";
    const QString suffix = QMimeDatabase().mimeTypeForName(mimeType).preferredSuffix();
    return name.contains(u'.') ? name : name + u'.' + (suffix.isEmpty() ? usualSuffix : suffix);
}

ResultParts::Part textPart(const QString &text, qsizetype room)
{
    const QByteArray bytes = text.toUtf8();
    const RawJson json = RawJson::read(bytes);
    const bool isJson = json.isObject() || json.isArray();
    return {.shownText = withoutControls(shortenedForView(isJson ? readableJson(json) : text, room)),
            .isJson = isJson,
            .file = bytes};
}

/// `item` is a piece of content, or a prompt's message with one.
RawJson bodyOf(const RawJson &item)
{
    const RawJson content = item["role"].exists() ? item["content"] : item;
    return content["resource"].exists() ? content["resource"] : content;
}

ResultParts::Part contentPart(const RawJson &item, qsizetype room)
{
    const RawJson body = bodyOf(item);
    const bool hasText = body["text"].exists();
    ResultParts::Part part = textPart(Redactor().redact(body[hasText ? "text" : "description"].toString()), room);
    QStringList facts{item["role"].toString(), body["uri"].toString(), body["mimeType"].toString()};
    if (const RawJson encoded = body["blob"].exists() ? body["blob"] : body["data"]; encoded.exists() && !hasText) {
        part.file = QByteArray::fromBase64(encoded.toString().toLatin1());
        part.fileName = fileNameOf(body, "bin");
        part.preview = previewOf(part.file);
        facts.append(QLocale().formattedDataSize(part.file.size()));
    } else if (hasText) {
        part.fileName = fileNameOf(body, part.isJson ? "json" : "txt");
    }
    facts.removeAll(QString());
    part.caption = Redactor().redact(excerpt(facts.join(" · "), 300));
    return part;
}

} // namespace

ResultParts ResultParts::of(const QByteArray &result)
{
    const RawJson whole = RawJson::read(result);
    const QList<RawJson> items = whole["content"].items() + whole["contents"].items() + whole["messages"].items();
    const qsizetype shown = std::min(items.size(), maxResultParts);
    ResultParts decoded{.json = Redactor().redact(readableJson(whole))};
    for (const RawJson &item : items.first(shown))
        decoded.parts.append(contentPart(item, maxResultText / shown));
    if (items.size() > shown)
        decoded.parts.append({tr("The other parts are not shown. Save the whole result to read them.")});

    QStringList texts;
    for (const RawJson &item : items) {
        const RawJson body = bodyOf(item);
        texts.append(body[body["text"].exists() ? "text" : "uri"].toString());
    }
    texts.removeAll(QString());
    decoded.text = Redactor().redact(texts.join(u'\n'));

    if (const RawJson structured = whole["structuredContent"]; structured.exists()) {
        const QString text = Redactor().redact(readableJson(structured));
        decoded.parts.append({.caption = tr("Structured content"),
                              .shownText = withoutControls(shortenedForView(text, maxResultText)),
                              .isJson = true,
                              .fileName = "structured-content.json",
                              .file = text.toUtf8()});
        if (decoded.text.isEmpty())
            decoded.text = text;
    }
    if (decoded.parts.isEmpty())
        decoded.parts.append({tr("The result is empty.")});
    return decoded;
}

QImage bitmapIn(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    return QByteArrayList{"png", "jpeg", "gif", "webp", "bmp"}.contains(reader.format()) ? reader.read() : QImage();
}

} // namespace patchbay
